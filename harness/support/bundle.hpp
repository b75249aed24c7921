#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <string_view>

namespace umpire {

/// A small tree of files in memory: relative path to content. A path that ends in '/' is a folder.
using Files = std::map<std::string, std::string>;

/// A bundle is a Files laid end to end: this header, the path, the content, and so on.
struct BundleHeader {
  uint64_t path_size;
  uint64_t content_size;
};

std::string pack(const Files& files);
/// Throws JudgeError on a bundle that is cut short.
Files unpack(std::string_view bundle);
size_t total_size(const Files& files);

/// Puts one owner's files over another's. What is in the way of one of them goes, be it a file or a folder.
void overlay(Files& lower, const Files& upper);
/// The same files inside `folder`, which ends in a slash.
Files in_folder(std::string_view folder, const Files& files);

}  // namespace umpire
