#include "importer/korean_remarks.hpp"

#include "support/pattern.hpp"

namespace umpire {

bool only_describes(const std::string& clause, bool has_subject) {
  static const Pattern limit(
      R"(이상|이하|미만|초과|항상|반드시|적어도|최소 \d|중복|정렬|형태|형식|유일|보장|트리|순열|서로 다른|[<>]|주어[지집진]|)"
      R"(만 |짝수|홀수|소수|배수|양수|음수|하나씩|한 번씩|모두 |오름차순|내림차순|올바른|꼴|보다|문자가|알파벳|않\S*\z|없\S*\z)");
  static const Pattern meaning(
      R"((?:의미|뜻)(?:합니다|한다|하|함)?\z|나타(?:냅니다|낸다|내)\z|표[현기시](?:합니다|한다|하|되어 있습니다)\z)");
  static const Pattern holding(
      R"(\p{Hangul}[이가을를] (?:\S+대로 )?(?:담겨|담고|들어) ?있\S*\z|(?:담긴|담은|들어 ?있는|나타내는|의미하는) .*(?:배열|문자열|정수|수)\z|)"
      R"(\b[ij](?: ?\+ ?1)? ?(?:번|행|인).*|\D(?:의|한|는) (?:개수|수|회수|횟수|번호|길이|크기|양|시간|좌표|점수)\z|)"
      R"((?:필요한|증가하는|걸리는) \p{Hangul}+\z)");
  // What a value stands for may be told with any words, short of a promise.
  static const Pattern reported(R"((?:다는 (?:의미|뜻)|[임음]을 (?:의미합니다|나타냅니다))\z|단위는 \S+ 주어집니다\z)");
  static const Pattern promise("항상|반드시|트리|중복|유일|보장|정렬");
  // "각 음식의 시간이 번호 순서대로 들어있는 배열": the order only says which item is whose.
  static const Pattern by_number(
      R"((?:[이가] \S+ 번호 순서대로|\b1번 .* (?:번호 순서대로 \S+ 차례대로|순서로)) (?:들어|담겨|저장되어) ?있(?:습니다|는 (?:2차원 )?배열)\z)");
  if ((reported.found_in(clause) || (has_subject && by_number.found_in(clause))) && !promise.found_in(clause))
    return true;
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
      R"((?:경우|때[^마]|[라다으]면|별로).*(?:위치|선택|처리|삭제|계산|증가|감소)합니다\z|(?:배열에|을) 담습니다\z)");
  static const Pattern about_result(R"(\Areturn ?(?:값|type|하는|할)|\A[^가-힣]*return할)");
  static const Pattern bounded(R"(이상|이하|미만|넘|범위|항상|존재|유일)");
  static const Pattern permission(
      R"((?:있을|같을|다를|올|나올|않을|클|커질|많아 ?질|존재할|주어질|중복될|포함될|없을|일|등장할) ?수도? ?있(?:습니다|다|음)\z)");
  static const Pattern only(R"(만 |최[대소]|까지|이상|이하|항상|반드시|이며|고,|이고|으며)");
  static const Pattern given_thing(R"(주어진 |입력은 무시)");

  return example.found_in(sentence) || (permission.found_in(sentence) && !only.found_in(sentence)) ||
         (!guarantee.found_in(given_thing.replace(sentence, "")) &&
          (instruction.found_in(sentence) || conduct.found_in(sentence) ||
           (about_result.found_in(sentence) && !bounded.found_in(sentence))));
}

bool only_introduces(const std::string& sentence) {
  // "입력은 지도의 크기 n과 지도 map으로 주어진다"
  static const Pattern lists_names(
      R"(\A(?:입력(?:은|으로는?) )?[^<>=]*\b[A-Za-z]\w* ?(?:[이가을를]|으?로) (?:입력으로 )?(?:주어진다|주어집니다|들어온다|입력받는다)\z)");
  static const Pattern qualified(
      R"(다른|정렬|순서대로|차례|소수|짝수|홀수|배수|양의|자연수|트리|순열|이상|이하|없|않|이루어|구성|크기의|길이|항상|형태|형식|만 |\d+개|\w[은는] )");
  static const Pattern heading(R"(\A(?:추가 )?제한 ?조건은 아래와 같|\A다음은 \w+에 담긴 \S+ 대한 설명)");
  // "각 지역은 1부터 n까지의 번호로 구분됩니다". The examples show as well where the numbers start.
  static const Pattern numbering(
      R"(\A각 \p{Hangul}+ (?:정수 )?[01] 이상 [nN](?: ?- ?1)? 이하\S* (?:번호|정수)로 (?:구분됩|표현합)니다\z)");
  return heading.found_in(sentence) || numbering.found_in(sentence) ||
         (lists_names.found_in(sentence) && !qualified.found_in(sentence));
}

bool tells_of_moves(const std::string& sentence) {
  // "중복된 문자 중 가장 앞에 있는 문자를 남깁니다"
  static const Pattern act(
      R"([을를] (?:\S+ ){0,3}(?:남깁|낮춥|높입|수행합|삭제합|설치합)니다\z|것으로 (?:봅|판단합)니다\z|[게에] (?:넣습|둡)니다\z)");
  // "퀸은 가로, 세로, 대각선으로 이동할 수 있습니다"
  static const Pattern ability(R"((?:이동할|움직일|지나갈|빌려줄|자를) 수도? (?:있|없)(?:습니다|다)\z)");
  // A move that is always possible is a promise about the input.
  static const Pattern promise(
      R"(주어[지집진]|입력|보장|항상|반드시|언제나|모든|모두|서로|어디|어느|임의|도달|도착|까지|에서 |끝|목적지|출구로)");
  return (act.found_in(sentence) || ability.found_in(sentence)) && !promise.found_in(sentence);
}

}  // namespace umpire
