#pragma once

// Running a package's validators.

#include "judge/trial.hpp"

namespace umpire {

/// `waiting_seconds` is how long it may have to wait for a solution.
Launch validator_launch(const Judge& judge, const Runner& validator, const Test& test, const Files& earlier_feedback,
                        double waiting_seconds);

Ruling validator_ruling(const Ending& ending, const Files& feedback, const std::string& errors);

/// Rules on `trial.output`, by the package's validators or the default one.
void validate_output(Judge& judge, const Test& test, bool from_function, Trial& trial);

/// The input validators in languages that we run. The others are named in `skipped`.
std::vector<fs::path> runnable_input_validators(Judge& judge, Strings& skipped);

/// Why an input is not valid; nothing if the signature and every validator take it.
std::optional<Message> fault_in_input(Judge& judge, const std::vector<fs::path>& validators, const Test& test);

/// A person's own input, checked, with the model's answer. Throws UserError if it is invalid.
Test own_test(Judge& judge, const std::string& input, const std::optional<std::string>& answer = {});

}  // namespace umpire
