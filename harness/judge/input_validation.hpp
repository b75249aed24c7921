#pragma once

#include "judge/grader.hpp"
#include "judge/model.hpp"

namespace umpire {

/// The input validators in languages that we run. The others are named in `skipped`.
std::vector<fs::path> runnable_input_validators(TestRunner& runner, Strings& skipped);

/// What the first validator to reject an input says; nothing if none does.
std::optional<Message> complaint_of_validators(TestRunner& runner, const std::vector<fs::path>& validators,
                                               const Test& test);

/// Why an input is not valid; nothing if the signature, the rules and every validator take it.
std::optional<Message> fault_in_input(TestRunner& runner, const std::vector<fs::path>& validators, const Test& test);

/// A person's own input, checked, with the model's answer unless one is given; with neither it goes unjudged. Throws
/// UserError if it is invalid. `model` is null where it must not be asked.
NamedTest own_test(TestRunner& runner, Model* model, const std::string& name, const std::string& input,
                   const std::optional<std::string>& answer = {});

}  // namespace umpire
