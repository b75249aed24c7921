#include "importer/korean_remarks.hpp"

#include "support/pattern.hpp"

namespace umpire {

bool only_describes(const std::string& clause, bool has_subject) {
  static const Pattern limit(
      R"(이상|이하|미만|초과|항상|반드시|적어도|최소 \d|중복|정렬|형태|형식|유일|보장|트리|순열|서로 다른|[<>]|주어[지집진]|)"
      R"(만 |짝수|홀수|소수|배수|양수|음수|하나씩|한 번씩|모두 |오름차순|내림차순|올바른|꼴|보다|문자가|알파벳|않\S*\z|없\S*\z)");
  static const Pattern meaning(
      R"((?:의미|뜻)(?:합니다|한다|하|함)?\z|나타(?:냅니다|낸다|내)\z|표[현기시](?:합니다|한다|하)\z)");
  static const Pattern holding(
      R"(\p{Hangul}[이가을를] (?:\S+대로 )?(?:담겨|담고|들어) ?있\S*\z|(?:담긴|담은|들어 ?있는|나타내는|의미하는) .*(?:배열|문자열|정수|수)\z|)"
      R"(\b[ij](?: ?\+ ?1)? ?(?:번|행|인).*|\D(?:의|한|는) (?:개수|수|회수|횟수|번호|길이|크기|양|시간|좌표|점수)\z)");
  // What a value stands for may be told with any words, short of a promise.
  static const Pattern reported(R"((?:다는 (?:의미|뜻)|[임음]을 (?:의미합니다|나타냅니다))\z|단위는 \S+ 주어집니다\z)");
  static const Pattern promise("항상|반드시|트리|중복|유일|보장|정렬");
  if (reported.found_in(clause) && !promise.found_in(clause)) return true;
  return !limit.found_in(clause) && (meaning.found_in(clause) || (has_subject && holding.found_in(clause)));
}

bool limits_no_input(const std::string& sentence) {
  static const Pattern example(R"(\A(?:예를 ?들어|예\)|ex\b|다른 예로|※ ?\d{4}년|주의 ?:.*(?:오버플로|자료형|long)))");
  static const Pattern guarantee(
      R"(주어[지집진]|입력|보장|만족|[<>]=|(?:이상|이하|미만|다르|정렬되어 있|양수|자연수)\S*(?:므로|니까|기 때문))");
  static const Pattern instruction(
      R"((?:return|리턴|반환|출력) ?(?:을 |를 )?(?:합니다|한다|하시오|하라)\z|(?:주세요|하세요|해야 ?(?:합니다|한다)|하면 (?:됩니다|된다))\z|)"
      R"((?:구분|구별|취급|간주|무시|정의|생략)(?:합니다|한다)\z|(?:고려|생각|구분|구별)하지 않\S*\z|신경 ?쓰지 않\S* \S+\z|)"
      R"(\A주어진 조건 외 추가 제한사항 없|정해져 ?있지 않\S*\z)");
  // What the story does in some case, which says nothing of whether that case comes up.
  static const Pattern conduct(
      R"((?:경우|때|[라다으]면|별로).*(?:위치|선택|처리|삭제|계산|증가|감소)합니다\z|(?:배열에|을) 담습니다\z)");
  static const Pattern about_result(R"(\Areturn ?(?:값|type|하는|할)|\A[^가-힣]*return할)");
  static const Pattern bounded(R"(이상|이하|미만|넘|범위|항상|존재|유일)");
  static const Pattern permission(
      R"((?:있을|같을|다를|올|나올|않을|클|커질|많아 ?질|존재할|주어질|중복될|포함될|없을|일|등장할) ?수도? ?있(?:습니다|다|음)\z)");
  static const Pattern only(R"(만 |최[대소]|까지|이상|이하|항상|반드시|이며|고,|이고|으며)");
  static const Pattern given_thing(R"(주어진 )");
  static const Pattern only_lists_names(
      R"(\A(?:입력[은으]로? )?(?:[\p{Hangul} ]+ \w+ ?[,와과] (?:그리고 )?)+[\p{Hangul} ]+ \w+ ?[이가] (?:주어진다|주어집니다|들어온다)\z|\A제한 ?조건은 아래와 같)");
  static const Pattern qualified(R"(다른|정렬|소수|짝수|홀수|양의|자연수|트리|이상|이하|없|않|이루어)");
  if (only_lists_names.found_in(sentence) && !qualified.found_in(sentence)) return true;
  return example.found_in(sentence) || (permission.found_in(sentence) && !only.found_in(sentence)) ||
         (!guarantee.found_in(given_thing.replace(sentence, "")) &&
          (instruction.found_in(sentence) || conduct.found_in(sentence) ||
           (about_result.found_in(sentence) && !bounded.found_in(sentence))));
}

}  // namespace umpire
