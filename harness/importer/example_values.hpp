#pragma once

// Turns examples as they are written into a signature and test files.

#include "importer/examples.hpp"
#include "task/declaration.hpp"

namespace umpire {

/// The examples as a header and rows, with the arguments in the order of `declared`, if that is given, and the result
/// last. Throws UserError, naming the file and line.
std::vector<TableRow> argument_table(const WrittenExamples& written, const Declaration* declared,
                                     const std::string& file_name);

/// The types that `declared` gives, and for the others those that the values have. The table may be empty. Throws
/// UserError.
Signature signature_from(const std::vector<TableRow>& table, const Declaration& declared);

/// The first type that holds every value of a column; nothing if they are all empty arrays.
std::optional<Type> type_of_column(const std::vector<TableRow>& table, size_t column);
bool column_fits(const std::vector<TableRow>& table, size_t column, const Type& type);

/// A cell as a line of a test file; nothing if it is not of this type. See value_line() for `alone`.
std::optional<std::string> line_of_cell(const Type& type, const std::string& cell, bool alone);

/// Both throw UserError, naming the file and line.
std::vector<Example> function_examples(const std::vector<TableRow>& table, const Task& task,
                                       const std::string& file_name);
std::vector<Example> program_examples(const WrittenExamples& written, const std::string& file_name);

}  // namespace umpire
