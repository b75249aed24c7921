# Korean for each message, under its English text. {0} and {1} reorder the values.
"note": "참고"
"{} left": "{} 남음"
"Made {} with {} samples.": "{}을(를) 만들었습니다. 예제는 {}개입니다."
"Put samples in data/sample, as NAME.in and NAME.ans.":
  "예제를 data/sample에 NAME.in과 NAME.ans로 넣으세요."
"To practise it:": "연습하려면:"
"You left the game.": "게임을 그만두었습니다."
"Not counted: {}": "횟수에 넣지 않습니다: {}"
"The rules:": "규칙:"
"Type a question by itself, your answer after `!`, or `quit`.":
  "질문은 그대로, 답은 `!` 뒤에 입력하세요. 그만두려면 `quit`."
"Type what a solution would print, or `quit`.": "풀이가 출력할 내용을 입력하세요. 그만두려면 `quit`."
"You won.": "맞혔습니다."
"The session is finished; new attempts do not count.":
  "시험이 끝났습니다. 이제 제출해도 점수에 들어가지 않습니다."
"Time is up; new attempts do not count. Run `umpire practice finish` for the review.":
  "시간이 다 되어 이제 제출해도 점수에 들어가지 않습니다. `umpire practice finish`로 결과를 보세요."
"Time left: {}": "남은 시간: {}"
"{}: a session is already there. Go on with it, or start in another folder.":
  "{}: 이미 시험이 있는 폴더입니다. 이어서 하거나 다른 폴더에서 시작하세요."
"In a problem's folder, read statement.md and edit the solution. Then:":
  "문제 폴더에서 statement.md를 읽고 풀이를 작성한 뒤:"
"run the samples, and your own cases/NAME.in": "예제와 직접 만든 cases/NAME.in 실행"
"be graded on the hidden tests": "숨은 테스트로 채점"
"see the clock and your scores": "남은 시간과 점수 보기"
"end the session and get the review": "시험을 끝내고 결과 보기"
"Waiting for you to save. Ctrl-C stops.": "저장하면 다시 실행합니다. 멈추려면 Ctrl-C."
"{}: it has no samples. Put a case of your own in cases/NAME.in.":
  "{}: 예제가 없습니다. cases/NAME.in에 케이스를 직접 넣으세요."
"not run": "실행 안 함"
"Attempt {}": "제출 {}"
"This attempt is late, and does not count.": "늦은 제출이라 점수에 들어가지 않습니다."
"The model solution of {} is in {}": "{} 모범 풀이: {}"
"passes the tests, but fails {} of the {} inputs swept":
  "테스트는 통과하지만 검사한 입력 {1}개 중 {0}개에서 틀립니다"
"this problem takes only these languages: {}": "이 문제는 다음 언어만 받습니다: {}"
"{}: there is no model solution to give the answers. Put one in this folder.":
  "{}: 정답을 구할 모범 풀이가 없습니다. 이 폴더에 넣으세요."
"used more than {} s of CPU time": "CPU 시간을 {}초 넘게 썼습니다"
"needed more than {} MiB of memory": "메모리가 {} MiB보다 많이 필요했습니다"
"had not ended after {} s of wall time; it was asleep or waiting":
  "{}초가 지나도 끝나지 않았습니다. 잠들었거나 무언가를 기다리고 있었습니다"
"it waits for the judge while the judge waits for it; flush the output after each line":
  "풀이와 채점기가 서로를 기다립니다. 한 줄을 출력할 때마다 버퍼를 비우세요(flush)"
"wrote more than {} MiB of output": "{} MiB 넘게 출력했습니다"
"the validator rejected the output": "검사기가 출력을 받아들이지 않았습니다"
"it was interrupted": "중단되었습니다"
"the solution hangs on every input tried": "시도한 모든 입력에서 풀이가 끝나지 않습니다"
"the solution crashes or hangs on every input tried":
  "시도한 모든 입력에서 풀이가 오류를 내거나 끝나지 않습니다"
"the solution ran out of time on {} inputs": "입력 {}개에서 시간이 초과되었습니다"
"This sweep of {} inputs will take about {}. `--sample N` tries only N of them; Ctrl-C reports what was covered.":
  "입력 {}개를 검사하는 데 약 {} 걸립니다. `--sample N`은 N개만 검사하고, Ctrl-C는 그때까지의 결과를 보여 줍니다."
"`{}` is not a valid input: {}": "`{}`은(는) 올바른 입력이 아닙니다: {}"
"the compiler {}": "컴파일러: {}"
"the compiled program would be larger than {} MiB": "컴파일한 프로그램이 {} MiB보다 큽니다"
"an executable cannot be called as a function; send its source":
  "실행 파일은 함수로 호출할 수 없습니다. 소스를 제출하세요"
"`{}` has the wrong parameters or result type": "`{}`의 매개변수나 반환형이 다릅니다"
"there is no function named `{}`": "`{}` 함수가 없습니다"
"`{}` returned nothing; return the answer rather than print it":
  "`{}`이(가) 아무것도 반환하지 않았습니다. 답을 출력하지 말고 반환하세요"
"it imports the test framework {}, which is not there when grading; remove the tests":
  "채점 환경에 없는 테스트 프레임워크 {}을(를) 불러옵니다. 테스트 코드를 지우세요"
"expected: {}": "필요한 형태: {}"
"{}: its name does not tell its language. Give it the usual extension, or use --language.":
  "{}: 이름으로 언어를 알 수 없습니다. 확장자를 붙이거나 --language를 쓰세요."
"{}: {} is not supported. Use one of: {}.":
  "{}: {}은(는) 지원하지 않습니다. 다음 중에서 고르세요: {}."
"{} is larger than the limit of {} KiB": "{}의 크기가 제한인 {} KiB를 넘습니다"
"{} is not a text file": "{}은(는) 텍스트 파일이 아닙니다"
"{} is empty": "{}이(가) 비어 있습니다"
"it has {} line(s), but needs {}: one for each argument": "{}줄인데, 인자마다 한 줄씩 {}줄이 필요합니다"
"line {} must be {} ({}), written as JSON": "{}번째 줄은 JSON으로 쓴 {}({})이어야 합니다"
"{}: is not interactive, so there is no game to play. Try `umpire show`.":
  "{}: 인터랙티브 문제가 아니라서 직접 해 볼 수 없습니다. `umpire show`로 문제를 보세요."
"{}: it has no such case. Give one with --input.":
  "{}: 그런 케이스가 없습니다. --input으로 지정하세요."
"the judge does not take that question": "채점기가 받지 않는 질문입니다"
"Write a program that reads standard input and prints the answer.":
  "표준 입력을 읽고 답을 출력하는 프로그램을 작성하세요."
"Write the function `{}`.": "함수 `{}`을(를) 작성하세요."
"{}: is already there. Name a new or empty folder.":
  "{}: 이미 있습니다. 새 폴더나 빈 폴더를 지정하세요."
"{}: is not in this session.": "{}: 이 시험에 없는 문제입니다."
"Graded again for this review, it scored {}. The score that it got when submitted stands.":
  "결과를 보여 주려고 다시 채점하니 {}점이 나왔습니다. 제출할 때 받은 점수를 인정합니다."
"{}: is damaged ({}). Restore it from a backup, or start a new session; your solutions are untouched.":
  "{}: 손상되었습니다({}). 백업에서 되살리거나 새 시험을 시작하세요. 풀이 파일은 그대로 있습니다."
"{}: it was written by a later umpire. Upgrade to read it.":
  "{}: 더 새로운 umpire가 만든 파일입니다. 업그레이드한 뒤 여세요."
"{}: there is no practice session here. Go to its folder, or run `umpire practice start DIR`.":
  "{}: 시험 폴더가 아닙니다. 시험 폴더로 이동하거나 `umpire practice start DIR`을 실행하세요."
"{}: this is the problem's own package. Practise in another folder.":
  "{}: 문제 패키지가 있는 폴더입니다. 다른 폴더에서 연습하세요."
"Which problem? Go into its folder, or name one of: {}.":
  "어느 문제인가요? 문제 폴더로 들어가거나 이름을 적으세요: {}."
"{}: is not in this session. Name one of: {}.":
  "{}: 이 시험에 없는 문제입니다. 다음 중에서 고르세요: {}."
"{}: is missing. Write your solution there.": "{}: 파일이 없습니다. 여기에 풀이를 작성하세요."
"expected {}, but the output ended": "기댓값은 {}인데 출력이 끝났습니다"
"expected no more output, got {}": "출력이 끝나야 하는데 {}이(가) 더 나왔습니다"
"expected {}, got {}": "기댓값 {}, 결과 {}"
"line {}: {}": "{}번째 줄: {}"
"the spacing differs": "공백이 다릅니다"
"Sample {}": "예제 {}"
"`<` marks what the judge says, and `>` what the solution says.":
  "`<`는 채점기가, `>`는 풀이가 보낸 줄입니다."
"Input": "입력"
"Output": "출력"
"Limits: {} s, {} MiB.": "제한: {}초, {} MiB."
"The statement is in {}.": "문제 설명은 {}에 있습니다."
"accepted": "정답"
"wrong answer": "오답"
"time limit exceeded": "시간 초과"
"memory limit exceeded": "메모리 초과"
"output limit exceeded": "출력 초과"
"run-time error": "런타임 에러"
"compile error": "컴파일 에러"
"judge error": "채점 오류"
"students": "학생"
"mean": "평균"
"median": "중앙값"
"missing": "미제출"
"total": "합계"
"attempts": "제출 수"
"time": "시간"
"Gradebook": "성적표"
"Practice review": "모의 시험 결과"
"Feedback for {}": "{} 피드백"
"Grading report": "채점 결과"
"Verification": "검증"
"First failure: {}": "처음 틀린 케이스: {}"
"Counterexample {}": "반례 {}"
"Model solution": "모범 풀이"
"input": "입력"
"expected": "기댓값"
"actual": "결과"
"solution": "풀이"
"judge": "채점기"
"prints": "출력문"
"hint": "힌트"
"model": "모범 풀이"
"Scores": "점수"
"student": "학생"
"Score distribution": "점수 분포"
"Cases most often failed": "많이 틀린 케이스"
"(nothing)": "(없음)"
"Timeline": "제출 기록"
"attempt": "제출"
"at": "시각"
"problem": "문제"
"verdict": "판정"
"points": "점수"
"late, does not count": "늦음, 반영 안 됨"
"best": "최고"
"Worth a look": "확인할 점"
"Submissions": "제출물"
"Sweep": "전수 검사"
"To replay the first:": "첫 반례 다시 실행:"
"Source": "소스"
"All {} inputs pass.": "입력 {}개를 모두 통과합니다."
"{} of all {} inputs fail.": "전체 입력 {1}개 중 {0}개에서 틀립니다."
"{} of the {} inputs tried fail.": "시도한 입력 {1}개 중 {0}개에서 틀립니다."
"They were drawn at random, so this is only a sample.": "무작위로 뽑은 표본일 뿐입니다."
"This is only part of the {} that there are.": "전체 {}개 중 일부일 뿐입니다."
"mean {}, most {}": "평균 {}, 최대 {}"
"function": "함수"
"program": "프로그램"
"The sweep ended early: {}.": "검사를 일찍 끝냈습니다: {}."
"The solution behaves randomly, so this proves nothing about another run, and a replay may differ.":
  "풀이가 무작위로 동작하므로 다음에도 같다는 보장이 없고, 다시 실행하면 결과가 다를 수 있습니다."
"The solution keeps state between calls, so the sweep switched to fresh.":
  "풀이가 호출 사이에 상태를 남겨서 fresh 방식으로 바꾸었습니다."
"many calls in one process, checked against fresh runs":
  "한 프로세스에서 여러 번 호출하고 새 상태의 실행과 대조"
"a new process for each input": "입력마다 새 프로세스"
"Method: {} ({}). It took {}.": "방식: {} ({}). 걸린 시간: {}."
"Seed: {}.": "시드: {}."
"(model solution: {})": "(모범 풀이: {})"
"The session is over. You used {} of {}.": "시험이 끝났습니다. {1} 중 {0}을(를) 썼습니다."
"group": "그룹"
"passed": "통과"
"memory": "메모리"
"case": "케이스"
"… {} more lines …": "… {}줄 생략 …"
"ran out of time": "시간이 초과되었습니다"
"ran out of memory": "메모리가 부족했습니다"
"wrote too much output": "출력이 너무 많습니다"
"wrote too much to its scratch folder": "임시 폴더에 너무 많이 썼습니다"
"started too many threads": "스레드를 너무 많이 만들었습니다"
"exited with code {}": "종료 코드 {}"
"was killed by signal {}": "시그널 {}로 종료되었습니다"
"was killed by SIG{} ({})": "SIG{} 시그널로 종료되었습니다({})"
"{}: cannot be written ({}). Choose another path, or mend its folder.":
  "{}: 쓸 수 없습니다({}). 다른 경로를 고르거나 폴더를 확인하세요."
"{}: folders are nested more than {} deep. Remove any link that loops.":
  "{}: 폴더가 {}단계보다 깊습니다. 순환하는 링크를 지우세요."
"{}: cannot be read ({}). Check the path and its permissions.":
  "{}: 읽을 수 없습니다({}). 경로와 권한을 확인하세요."
"{}: is not a regular file. Name a file.": "{}: 일반 파일이 아닙니다. 파일을 지정하세요."
"{}: is {} KiB, and the limit is {} KiB. Make it smaller.":
  "{}: 크기가 {} KiB인데 제한은 {} KiB입니다. 크기를 줄이세요."
"{}: is not text. Save it as UTF-8.": "{}: 텍스트가 아닙니다. UTF-8로 저장하세요."
"{}: holds more than {} KiB. Make it smaller.": "{}: 내용이 {} KiB를 넘습니다. 크기를 줄이세요."
"{} s": "{}초"
"{} min {} s": "{}분 {}초"
"{} h {} min": "{}시간 {}분"
"questions": "질문 수"
"{} not run": "{}개 건너뜀"
"was stopped from outside, and not continued": "외부에서 멈춘 뒤 다시 실행되지 않았습니다"
"the program {}": "프로그램: {}"
"the program was killed from outside (signal {}), perhaps for want of memory":
  "프로그램이 외부에서 종료되었습니다(시그널 {}). 컴퓨터의 메모리가 부족했을 수 있습니다"
"umpire inherited the hard limit `ulimit -{} {}`, which is too low. Start it from a shell without that limit":
  "umpire가 물려받은 하드 제한 `ulimit -{} {}`이(가) 너무 낮습니다. 이 제한이 없는 셸에서 실행하세요"
"the disk had only {} MiB free for its scratch folder. Make room, or set TMPDIR":
  "임시 폴더가 있는 디스크에 {} MiB밖에 남지 않았습니다. 공간을 비우거나 TMPDIR을 지정하세요"
"{}: on the input `{}` the model's function gives `{}`, but run as a program it does not ({}). Take out whichever is wrong, or store this input with its answer as a sample.":
  "{}: 입력 `{}`에서 모범 풀이의 함수는 `{}`을(를) 내지만 프로그램으로 실행하면 다릅니다({}). 틀린 쪽을 빼거나, 이 입력과 답을 예제로 넣으세요."
"the model solution does not load ({}). Mend it.": "모범 풀이를 불러올 수 없습니다({}). 고쳐 주세요."
"`{}` is defined in more than one file. The one in {} was graded, and not {}.":
  "`{}`이(가) 여러 파일에 있습니다. {}의 것을 채점했고 {}은(는) 채점하지 않았습니다."
"It did not compile as written, so the usual headers were included for it.":
  "그대로는 컴파일되지 않아 자주 쓰는 헤더를 넣어 주었습니다."
"It did not load as written, so the top-level statements that read input or exit were left out.":
  "그대로는 불러올 수 없어, 입력을 읽거나 종료하는 최상위 문장을 빼고 실행했습니다."
"It did not pass as written, so the top-level statements that call `{}` (line {}) or read input were left out.":
  "그대로는 통과하지 못해, `{}`을(를) 호출하거나({}번째 줄) 입력을 읽는 최상위 문장을 빼고 실행했습니다."
"It does not compile as C++20, so it was built as C++14.": "C++20으로는 컴파일되지 않아 C++14로 컴파일했습니다."
"It does not compile as C++20, so it was built as C++17.": "C++20으로는 컴파일되지 않아 C++17로 컴파일했습니다."
"It does not compile as C++20, so it was built as C++23.": "C++20으로는 컴파일되지 않아 C++23으로 컴파일했습니다."
"It tried to start another process, as multiprocessing.Pool, fork and system do. That is refused: a solution is one process, and may use threads.":
  "multiprocessing.Pool, fork, system처럼 다른 프로세스를 만들려고 했습니다. 풀이는 프로세스 하나로만 실행되며, 스레드는 쓸 수 있습니다."
"Its `import` and `export` were rewritten, to reach the function.": "함수를 호출하려고 `import`와 `export`를 고쳐 썼습니다."
"Sampled sweep": "표본 검사"
"`{}` names a file, but a judge gives the input on standard input and reads standard output. Remove the line.":
  "`{}`에서 파일을 쓰고 있습니다. 채점할 때는 표준 입력과 표준 출력만 쓰므로 이 줄을 지우세요."
"it crashed": "실행 중 오류가 났습니다"
"it exited before `{}` returned": "`{}`이(가) 반환하기 전에 프로그램이 끝났습니다"
"it fails a case that costs no points": "배점이 없는 케이스에서 틀립니다"
"it fails a sample, and samples carry no points": "예제에서 틀립니다. 예제에는 배점이 없습니다"
"it wrote to a descriptor that is not its own": "풀이의 것이 아닌 파일 디스크립터에 썼습니다"
"returned {}, which is not of the type {}": "반환한 값 {}은(는) {} 형이 아닙니다"
"the compiler was killed from outside, perhaps for want of memory":
  "컴파일러가 외부에서 종료되었습니다. 컴퓨터의 메모리가 부족했을 수 있습니다"
"the input does not fit the function's signature: {}. Mend the input, or `function` in umpire.yaml.":
  "입력이 함수의 형태와 맞지 않습니다: {}. 입력이나 umpire.yaml의 `function`을 고치세요."
"the model solution does not compile. Mend it:": "모범 풀이가 컴파일되지 않습니다. 고쳐 주세요:"
"the model solution does not reproduce the stored answers ({}), so its own cannot be trusted. Mend it or the answer; `umpire verify` shows more.":
  "모범 풀이가 저장된 정답과 다른 답을 내므로({}) 믿을 수 없습니다. 풀이나 정답을 고치세요. 자세한 내용은 `umpire verify`로 볼 수 있습니다."
"the points are from the tests, but the judge failed after them": "점수는 테스트 결과이고, 그 뒤에 채점 오류가 났습니다"
"the points are from the tests, which it passes; the sweep found inputs that it fails":
  "테스트는 모두 통과해 만점이지만, 추가로 검사한 입력에서 틀립니다"
"the solution loaded anew for each input, checked against new processes":
  "입력마다 풀이를 새로 불러오고 새 프로세스의 실행과 대조"
"the validator replied `{}`, but `{}` returns {}": "검사기가 `{}`(이)라고 답했지만 `{}`의 반환형은 {}입니다"
"the validator's opening does not fit the function's signature: {}": "검사기가 처음 보낸 내용이 함수의 형태와 맞지 않습니다: {}"
"there was a judge error": "채점 오류가 났습니다"
"{}, line {}: `main` was renamed, since the compiler does not take it as it is.":
  "{} {}번째 줄: 컴파일러가 받지 않는 `main`의 이름을 바꾸었습니다."
"{}, line {}: its own version of the callback was renamed, so that the judge is asked.":
  "{} {}번째 줄: 채점기에 질문이 가도록, 직접 만든 콜백의 이름을 바꾸었습니다."
"{}, line {}: the namespace was left out, since this compiler does not know that way to declare one.":
  "{} {}번째 줄: 이 컴파일러가 모르는 방식의 네임스페이스 선언을 뺐습니다."
"{}: is a source file, and would be written over. Give the output a name such as report.json.":
  "{}: 소스 파일을 덮어쓰게 됩니다. report.json 같은 다른 이름을 지정하세요."
"{}: it returns an array as a bare pointer, so it cannot say how long an answer is. Add an accepted solution in another language, or write this one as a program.":
  "{}: 배열을 포인터로만 반환하므로 정답의 길이를 알 수 없습니다. 다른 언어의 정답 풀이를 넣거나 프로그램 형태로 작성하세요."
"{}: the model solution gives different answers to the input `{}`. Mend it, or add an output validator that takes either.":
  "{}: 모범 풀이가 입력 `{}`에 매번 다른 답을 냅니다. 풀이를 고치거나, 어느 답이든 받는 출력 검사기를 넣으세요."
"{}: this command reads that file, and would write over it. Give the output another name.":
  "{}: 이 명령이 읽는 파일을 덮어쓰게 됩니다. 다른 이름을 지정하세요."
"Counterexample": "반례"
"Hidden tests need a right solution, in submissions/accepted.":
  "숨은 테스트를 만들려면 submissions/accepted에 정답 풀이가 있어야 합니다."
"Hidden tests need rules under `inputs` in umpire.yaml, or in generators/ a program that prints an input.":
  "숨은 테스트를 만들려면 umpire.yaml의 `inputs`에 규칙을 쓰거나, generators/에 입력을 출력하는 프로그램을 넣으세요."
"It is not shrunk, since its size is what breaks the limit.":
  "크기 때문에 제한을 넘는 것이므로 줄이지 않았습니다."
"It is not shrunk: a smaller input failed once, but not when it was run again.":
  "더 작은 입력에서도 한 번 틀렸지만 다시 실행하니 통과해서 줄이지 않았습니다."
"It is not shrunk: with neither rules nor an input validator, a smaller input might not be a valid one.":
  "규칙도 입력 검증기도 없어 더 작은 입력이 올바른지 알 수 없으므로 줄이지 않았습니다."
"It was shrunk from an input of {} bytes.": "{}바이트짜리 입력을 줄인 것입니다."
"Kept as {} and {}.": "{}과(와) {}(으)로 저장했습니다."
"Kept as {}. No model has answered it.": "{}(으)로 저장했습니다. 모범 풀이의 답은 없습니다."
"Making inputs": "입력 만드는 중"
"No counterexample among {} inputs. That is no proof that there is none.":
  "입력 {}개에서 반례를 찾지 못했습니다. 반례가 없다는 증명은 아닙니다."
"No larger input could be made that the rules and the validators both take.":
  "규칙과 검증기를 모두 만족하는 더 큰 입력은 만들지 못했습니다."
"No rule bounds {}. Lengths were taken up to {}, numbers up to {} and letters from a to z.":
  "{}의 범위를 정한 규칙이 없습니다. 길이는 {}까지, 수는 {}까지, 문자는 a부터 z까지 썼습니다."
"No smaller input was found that fails in the same way.": "똑같이 틀리는 더 작은 입력은 찾지 못했습니다."
"Search": "반례 찾기"
"Shrinking ran out of tries, so a smaller one may exist.":
  "줄이는 도중 시도 횟수가 다 되어, 더 작은 반례가 있을 수 있습니다."
"Shrinking was interrupted.": "줄이는 도중 중단되었습니다."
"The counterexample may break these constraints, which no rule stands for:":
  "이 반례는 규칙으로 옮기지 못한 다음 제한사항을 어길 수 있습니다:"
"The rules allow larger inputs than those tried, but none is made with more than {} items.":
  "규칙은 더 큰 입력도 허용하지만, 원소가 {}개를 넘는 입력은 만들지 않습니다."
"The small ones include every input made of each part's {} shortest lengths and {} simplest values.":
  "각 부분의 가장 짧은 길이 {}가지와 가장 단순한 값 {}가지로 된 입력은 모두 시도했습니다."
"The tests may break the constraints under `unread`, which no rule stands for.":
  "테스트가 규칙으로 옮기지 못한 `unread`의 제한사항을 어길 수 있습니다."
"The tests stay below that size. A faster model would give larger ones.":
  "테스트는 그보다 작게 만들었습니다. 더 빠른 모범 풀이가 있으면 더 크게 만들 수 있습니다."
"The time was up before the largest inputs were reached. Allow more with --seconds.":
  "가장 큰 입력까지 가기 전에 시간이 다 되었습니다. --seconds로 늘리세요."
"There is no model solution, so no answer was checked: only crashes, time and memory.":
  "모범 풀이가 없어 답은 비교하지 않았습니다. 런타임 에러와 시간, 메모리만 확인했습니다."
"To keep it as a case, add:": "케이스로 저장하려면 덧붙이세요:"
"To make hidden tests:": "숨은 테스트를 만들려면:"
"To replay it:": "다시 실행하려면:"
"Tried: {}. It took {}.": "시도한 입력: {}. {} 걸렸습니다."
"`{}` is left over": "`{}`이(가) 남습니다"
"example {} is not a valid input: {}. Mend the example or the rule.":
  "예제 {}은(는) 올바른 입력이 아닙니다: {}. 예제나 규칙을 고치세요."
"it breaks the rule `{}`": "규칙 `{}`에 어긋납니다"
"it breaks what the rule `{}` takes for granted": "규칙 `{}`의 전제에 어긋납니다"
"it goes on after line {}, where the layout ends":
  "입력 형식은 {}번째 줄에서 끝나는데 내용이 더 있습니다"
"it is not UTF-8 text": "UTF-8 텍스트가 아닙니다"
"its count is {}": "개수가 {}입니다"
"line {} does not fit the layout `{}`: {}": "{}번째 줄이 형식 `{}`에 맞지 않습니다: {}"
"line {} is not JSON": "{}번째 줄이 JSON이 아닙니다"
"no rule bounds {}": "{}의 범위를 정한 규칙이 없습니다"
"nothing says what the input is. Give --signature for a function, --layout for a program, or --problem.":
  "입력이 무엇인지 알 수 없습니다. 함수면 --signature를, 프로그램이면 --layout을 주거나 --problem을 주세요."
"size": "크기"
"the input has ended": "입력이 끝났습니다"
"the rules allow more than {}": "규칙이 허용하는 입력이 {}개를 넘습니다"
"they are too hard to list": "하나씩 나열하기 어렵습니다"
"values up to": "최댓값"
"vertex {} cannot be reached": "정점 {}에 닿을 수 없습니다"
"{} from the enumerator": "나열한 입력 {}개"
"{} from the generator": "생성기의 입력 {}개"
"{} from the tests": "테스트의 입력 {}개"
"{} inputs": "입력 {}개"
"{} is `{}`, which is not a number": "{}의 값 `{}`은(는) 수가 아닙니다"
"{} is `{}`, which is not a plain 64-bit integer": "{}의 값 `{}`은(는) 64비트 정수가 아닙니다"
"{} is missing": "{}이(가) 없습니다"
"{} of growing size": "점점 커지는 입력 {}개"
"{} on boundaries": "경계값 {}개"
"{} random": "무작위 입력 {}개"
"{} small": "작은 입력 {}개"
"{}: is already there. Give --save another name.":
  "{}: 이미 있습니다. --save에 다른 이름을 주세요."
"{}: it has neither rules nor a generator to make inputs with. Give rules with --where, or put them in umpire.yaml.":
  "{}: 입력을 만들 규칙도 생성기도 없습니다. --where로 규칙을 주거나 umpire.yaml에 쓰세요."
"{}: no input could be tried. Either the input validators reject all that is made, or the model answers none.":
  "{}: 시도할 수 있는 입력이 없습니다. 만든 입력을 검증기가 모두 거부하거나, 모범 풀이가 하나도 답하지 못합니다."
"{}: the generator printed `{}`, which is not a valid input: {}. Mend the generator.":
  "{}: 생성기가 출력한 `{}`은(는) 올바른 입력이 아닙니다: {}. 생성기를 고치세요."
"{}: the input validators reject every input that was made from the rules. Make the two agree.":
  "{}: 규칙으로 만든 입력을 검증기가 모두 거부합니다. 둘을 맞춰 주세요."
"{}: the inputs cannot all be tried: {}. Use --sample N or `umpire stress`, or tighten the rules.":
  "{}: 모든 입력을 시도할 수는 없습니다: {}. --sample N이나 `umpire stress`를 쓰거나 규칙을 좁히세요."
"{}: the model solution fails on the input `{}`: {}":
  "{}: 모범 풀이가 입력 `{}`에서 실패합니다: {}"
"The rules may be too loose. If this is no valid input, add a rule or an input validator that rejects it; otherwise mend the model.":
  "규칙이 너무 느슨할 수 있습니다. 올바른 입력이 아니라면 이를 막는 규칙이나 입력 검증기를 더하고, 올바른 입력이라면 모범 풀이를 고치세요."
"Found a counterexample at input {}.": "{}번째 입력에서 반례를 찾았습니다."
"The model ran out of time or memory at {}; it has answered up to {}.":
  "모범 풀이는 {}에서 시간이나 메모리가 모자랐고, {}까지 답했습니다."
"size {}": "크기 {}"
"size {} and values up to {}": "크기 {}, 최댓값 {}"
"{} inputs beyond its reach were only run, and their answers not checked.": "그보다 큰 입력 {}개는 실행만 하고 답은 비교하지 않았습니다."
"{} is a real number": "{}이(가) 실수입니다"
