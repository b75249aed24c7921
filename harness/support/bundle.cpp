#include "support/bundle.hpp"

#include <cstring>

#include "support/errors.hpp"

namespace umpire {

std::string pack(const Files& files) {
  std::string bundle;
  bundle.reserve(total_size(files) + files.size() * 64);
  for (const auto& [path, content] : files) {
    const BundleHeader header{path.size(), content.size()};
    bundle.append(reinterpret_cast<const char*>(&header), sizeof header).append(path).append(content);
  }
  return bundle;
}

Files unpack(std::string_view bundle) {
  const auto take = [&](uint64_t size) {
    if (size > bundle.size()) throw JudgeError("a bundle of files is cut short");
    const std::string_view taken = bundle.substr(0, size);
    bundle.remove_prefix(size);
    return taken;
  };
  Files files;
  while (!bundle.empty()) {
    BundleHeader header{};
    std::memcpy(&header, take(sizeof header).data(), sizeof header);
    const std::string path(take(header.path_size));
    files[path] = take(header.content_size);
  }
  return files;
}

void overlay(Files& lower, const Files& upper) {
  for (const auto& [path, content] : upper) {
    for (size_t slash = path.find('/'); slash != std::string::npos; slash = path.find('/', slash + 1))
      lower.erase(path.substr(0, slash));
    auto below = lower.lower_bound(path + "/");
    while (below != lower.end() && below->first.starts_with(path + "/")) below = lower.erase(below);
    lower[path] = content;
  }
}

Files in_folder(std::string_view folder, const Files& files) {
  Files moved;
  for (const auto& [path, content] : files) moved[std::string(folder) + path] = content;
  return moved;
}

size_t total_size(const Files& files) {
  size_t size = 0;
  for (const auto& file : files) size += file.second.size();
  return size;
}

}  // namespace umpire
