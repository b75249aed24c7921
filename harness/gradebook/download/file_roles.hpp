#pragma once

// What a file's name says about its part in a student's work.

#include "gradebook/download/naming.hpp"

namespace umpire {

/// A path as it was before a browser, a file manager or Canvas marked it as a copy.
struct PlainPath {
  Strings parts;
  /// 0 for the original, and more for each later copy.
  int copy = 0;
};

PlainPath plain_path_of(const Origin& origin);

/// "a.py" for "a.py.txt", as Notepad saves it; any other name is left as it is.
std::string without_text_ending(const std::string& name);

/// "sum" for Sum_v2.py and sum-final.cpp.
std::string without_version(const std::string& name);

/// Its name or its folder says that it is an older version, as sum_old.py and backup/sum.py do.
bool is_named_as_backup(const Strings& path);
/// Such as q2.py.
bool is_numbered_answer(const std::string& name);
/// It is named as test frameworks want their files named.
bool is_named_as_test(const Strings& path);
bool uses_test_framework(const std::string& text);
/// A README, a build file or a compiler's output: never the answer.
bool is_furniture(const Strings& path);
/// Not source code by its name, but code could well be in it.
bool may_hold_code(const std::string& name);
bool is_unopened_archive(const std::string& name);

}  // namespace umpire
