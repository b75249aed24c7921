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
      R"((?:필요한|증가하는|걸리는) \p{Hangul}+\z|수록 \S+ \S+\z)");
  // What a value stands for may be told with any words, short of a promise.
  static const Pattern reported(R"((?:다는 (?:의미|뜻)|[임음]을 (?:의미합니다|나타냅니다))\z|단위는 \S+ 주어집니다\z)");
  static const Pattern promise("항상|반드시|트리|중복|유일|보장|정렬");
  static const Pattern in_order(
      R"(순서(?:대로|로) (?:\S+ ){0,2}(?:들어|담겨|저장되어) ?있(?:습니다|는 (?:2차원 )?배열)\z)");
  static const Pattern ranked("[작큰낮높빠]|이상|이하");
  if (in_order.found_in(clause) && has_subject && !promise.found_in(clause) && !ranked.found_in(clause)) return true;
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

bool tells_the_story(const std::string& sentence) {
  static const Pattern promise(
      R"(주어[지집진]|입력|보장|만족|항상|반드시|언제나|유일|정렬|차순|형태|형식|트리|경로|순열|미만|초과|[<>]|!=|뿐|[^0]. (?:짝수|홀수)|소수[^점]|배수|양수|음수|)"
      R"(자연수|이루어져|구성|존재|올바|잘못|어디|어느|임의|도달|도착|경우[는은가] 없|[는은] \d+ 이[상하])");
  static const Pattern act(
      R"([을를] (?:\S+ ){0,3}(?:남깁|낮춥|높입|수행합|삭제합|설치합|구분합|계산합|이동합)니다\z|(?:넣습|둡|봅|판단합|처리합|진행됩)니다\z|)"
      R"((?:가정|무시)합니다\z|(?:일어나|발생하)지 않습니다\z|[면때도] [^면]*(?:됩니다|동일합니다|버린다|만든다)\z|)"
      R"(\A(?:0은 짝수|\d+년은 윤년)입니다\z|아무리 \S+도 |마다 .*증가합니다\z|초기 위치는 \p{Hangul}+입니다\z|(?:상단|하단)[^.]*좌표는 \()");
  static const Pattern ability(R"((\S+) 수도? (?:있|없)(?:습니다|다)\z)");
  // These say what the input may be, and not what someone may do.
  static const Pattern of_being(R"((?:올|될|일|을|칠|질|뀔|존재할|등장할|연속할|시작할|나타날)\z)");
  static const Pattern assumed_of_input(R"((?:없|않|다르|같)\S*고 가정|모든 [^,]*수 있)");
  static const Pattern lists_names(
      R"(\A(?:입력(?:은|으로는?) )?[^<>=]*\b[A-Za-z]\w*(?:\))? ?(?:[이가을를]|으?로|의 두 문자열이) (?:입력으로 )?(?:주어진다|주어집니다|들어온다|입력받는다)\z|)"
      R"(\A(?:추가 )?제한 ?조건은 아래와 같|\A다음은 \w+에 담긴 \S+ 대한 설명)");
  static const Pattern qualified(
      R"(다른|정렬|소수|짝수|홀수|양의|자연수|트리|이상|이하|없|않|이루어|구성|크기의|길이|항상|형태|형식|만 |\d+개)");
  // The examples show as well where the numbers start.
  static const Pattern numbering(
      R"(\A각 \p{Hangul}+ (?:정수 )?[01] 이상 [nN](?: ?- ?1)? 이하\S* (?:번호|정수)로 (?:구분됩|표현합)니다\z)");
  if (numbering.found_in(sentence)) return true;
  if (lists_names.found_in(sentence)) return !qualified.found_in(sentence);
  // What the input is does not count where a sentence only says what is done with it.
  static const Pattern given("입력으로 들어온|입력은 무시");
  if (promise.found_in(given.replace(sentence, "")) || assumed_of_input.found_in(sentence)) return false;
  const auto can = ability.find(sentence);
  return act.found_in(sentence) || (!can.empty() && !of_being.found_in(can[1]));
}

}  // namespace umpire
