#include "importer/answer_wording.hpp"

#include "importer/wording.hpp"

namespace umpire {
namespace {

/// A false `any_order` passes wrong answers, so any wording but the plain ones leaves the order unclear.
Answers order_allowed_by(const std::string& sentence) {
  static const Pattern free_order(
      R"((?i)\bin (?:any|an arbitrary|arbitrary) order|\border\b.*\bdo(?:es)? ?n[o']t matter)"
      R"(|(?:아무|임의의?|어떤) ?순서(?:로|대로|나|라도|든)|순서(?:는|에|가)? ?(?:상관|관계|무관|중요하지))");
  static const Pattern of_answer(R"((?i)\b(?:return|print|output|answer|result)|출력|반환|정답)");
  static const Pattern of_input(R"((?i)\b(?:given|input|perform|operations?)\b[^,]*\border\b|순서\S* 주어)");
  static const Pattern of_a_step(
      R"((?i)\b(?:after|by|if|when|ways|number of|maximum|minimum|you can \w+ the)\b.*\bany order)");
  static const Pattern plain(
      R"((?i)\b(?:return|print|output)(?:ed)? (?:[\w'-]+ ){0,12}in (?:any|an arbitrary|arbitrary) order)"
      R"(|\b(?:answer|result|output)s? (?:may|can) be (?:\w+ )?in any order)"
      R"(|\border (?:of|in which) .*(?:output|answer|result|return|print).* do(?:es)? ?n[o']t matter)"
      R"(|순서(?:로|대로|나|라도|든)* (?:출력|반환|return)|(?:출력|반환|return)\S* 순서는? ?(?:상관|관계|무관|중요하지))"
      R"(|순서에? ?(?:상관|관계) ?없이 (?:\S+ )?(?:출력|반환|return))");
  if (!free_order.found_in(sentence) || !of_answer.found_in(sentence)) return Answers::one;
  const auto found = plain.find(sentence);
  if (!found.empty() && !of_a_step.found_in(found[0])) return Answers::any_order;
  return of_input.found_in(sentence) ? Answers::one : Answers::unclear_order;
}

bool allows_several(const std::string& sentence) {
  // These say it outright, whatever else the sentence asks for.
  static const Pattern outright(
      R"((?i)\b(?:return|print|output|find|construct)\w* (?:\w+ ){0,3}(?:any (?:one|of)|whichever|either of)\b)"
      R"(|\Afind any \w*[^s\W]\b|\bany (?:one|of them)\b.*\b(?:will do|(?:may|can) be (?:printed|returned|output)))"
      R"(|\b(?:multiple|several|many|more than one) (?:possible |valid |correct |such |optimal )*(?:answer|solution|result|output)s?\b.*\bany\b(?: (?:[^o]|o[^r])|[^ ]|$))"
      R"(|아무 ?(?:[거것]이?나|하나|한 ?가지|\p{Hangul}+나)[를을]? (?:하나[를만]? )?(?:출력|반환|return|정답|인정|된다|됩니다|좋))");
  static const Pattern implied(
      R"((?i)\b(?:return|print|output|construct)(?:ing)? (?:the index of )?(?:any|one of (?:them|these|those|the (?:possible|valid))|an arbitrary)\b)"
      R"(|\b(?:any|either)\b.*\b(?:will|would|is|are|be) (?:be |also )?(?:accepted|acceptable|considered (?:correct|valid))\b)"
      R"(|\b(?:is|are) also (?:accepted|a (?:valid|correct) (?:answer|output|solution))|\banother (?:possible|valid|accepted|correct) (?:answer|output|solution))"
      R"(|\bone possible (?:answer|output) is\b|\bwould also be accepted\b)"
      R"(|(?:임의의|어느|어떤) ?(?:것|하나|답|경우)[을를이가]? ?(?:출력|반환|return|[이라]*도 .*(?:출력|반환|return|정답|답[이으]|좋|상관|된다(?:[^면]|$)|됩니다)))"
      R"(|(?:여러|다양|둘 이상|두 개 이상|2개 이상).*(?:하나|한 가지|한 개)[를만을]* ?(?:출력|반환|return))"
      R"(|모두 ?정답으로|[도역시] ?정답으로 (?:인정|처리))");
  static const Pattern settled(
      R"(사전 ?순|가장 (?:작|큰|앞|먼저|빠른)|최[대댓소솟]값 하나|오차|(?i:lexicographically|\bwithin\b|(?:absolute|relative) error|\border\b|\bin any (?:letter )?case\b))");
  static const Pattern denied(R"((?i)\b(?:not|n't|never) (?:return|print|output)\b)");
  return !denied.found_in(sentence) &&
         (outright.found_in(sentence) || (implied.found_in(sentence) && !settled.found_in(sentence)));
}

}  // namespace

Answers answers_allowed_by(const Document& statement) {
  static const Pattern sentence_end(R"(\. |\n)");
  static const Pattern emphasis("[*_`]");
  // After "in any order", this only shows another order.
  static const Pattern other_example(R"((?i)\] is also a valid answer)");
  Answers answers = Answers::one;
  for (const Block& block : statement) {
    for (const std::string& sentence : split_at(emphasis.replace(block.text, ""), sentence_end)) {
      if (answers == Answers::any_order && other_example.found_in(sentence)) continue;
      if (allows_several(sentence)) return Answers::several;
      const Answers order = order_allowed_by(sentence);
      if (order != Answers::one && answers != Answers::any_order) answers = order;
    }
  }
  return answers;
}

}  // namespace umpire
