#pragma once

// Turns examples as they are written into a signature and test files.

#include "importer/examples.hpp"
#include "language/declaration.hpp"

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

/// Both throw UserError, naming the file and line.
std::vector<Example> function_examples(const std::vector<TableRow>& table, const Signature& signature,
                                       const std::string& file_name);
std::vector<Example> program_examples(const WrittenExamples& written, const std::string& file_name);

}  // namespace umpire
