#pragma once

#include "judge/answer_checker.hpp"
#include "verify/rule_tests.hpp"

namespace umpire {

/// Makes an SQL problem's hidden tests: small databases that kill the model's mutants or lie on its boundaries, then
/// random and larger ones. A database on which the model's answer is not determined is left out.
void make_database_tests(TestRunner& runner, ThreadPool& pool, Model& model, AnswerChecker& checker,
                         const std::function<void(const RuleTest&)>& keep);

}  // namespace umpire
