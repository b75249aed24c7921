# Korean for each message, under its English text. {0} and {1} reorder the values. A particle after a value is written
# both ways, as 을(를), and is chosen when the value is known.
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
"many calls in one process, checked against fresh runs":
  "한 프로세스에서 여러 번 호출하고 새 상태의 실행과 대조"
"a new process for each input": "입력마다 새 프로세스"
"each game resumed from a paused copy of the solution, checked against new processes": "멈춰 둔 풀이의 복사본에서 게임마다 이어서 실행하고, 새 프로세스와 대조"
"Each game of the sweep was played from its start, not resumed from a paused copy: {}.": "멈춰 둔 복사본에서 이어 가지 않고 게임마다 처음부터 실행했습니다: {}."
"that needs a sandbox, and Linux 5.19 or later": "이어 가려면 샌드박스와 Linux 5.19 이상이 필요합니다"
"the solution has threads, which a copy would lack": "풀이가 스레드를 쓰는데, 스레드는 복사되지 않습니다"
"the solution has files or shared memory, which its copies would have in common": "풀이가 파일이나 공유 메모리를 쓰는데, 복사본들이 이를 함께 쓰게 됩니다"
"the solution draws random numbers without a fixed seed, or may, as with numpy or a seed from the clock, and each game must get its own":
  "풀이가 시드를 고정하지 않은 난수를 쓰거나 numpy, 시계에서 얻은 시드처럼 쓸 가능성이 있어 게임마다 새로 뽑아야 합니다"
"the solution behaves randomly": "풀이가 무작위로 동작합니다"
"a copy did not do as a new process does; a timer or the clock may be why": "복사본이 새 프로세스와 다르게 동작했습니다. 타이머나 시계 때문일 수 있습니다"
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
"The rules allow larger inputs than those tried, but none is made with more than {} items.":
  "규칙은 더 큰 입력도 허용하지만, 원소가 {}개를 넘는 입력은 만들지 않습니다."
"The small ones include every input made of each part's {} shortest lengths and {} simplest values.":
  "각 부분의 가장 짧은 길이 {}가지와 가장 단순한 값 {}가지로 된 입력은 모두 시도했습니다."
"The tests stay below that size. A faster model would give larger ones.":
  "테스트는 그보다 작게 만들었습니다. 더 빠른 모범 풀이가 있으면 더 크게 만들 수 있습니다."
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
"`{}` is not a number from {} to {}": "`{}`은(는) {}부터 {}까지의 수가 아닙니다"
"{}: two reports cannot both go there. Give --{} a file of its own.":
  "{}: 보고서 둘을 한곳에 쓸 수 없습니다. --{}에 다른 파일을 지정하세요."
"--fresh is a way to sweep. Add --exhaustive or --sample N.":
  "--fresh는 전수 검사의 방식입니다. --exhaustive나 --sample N을 함께 쓰세요."
"`{}` is not a language. Use one of: {}": "`{}`은(는) 지원하는 언어가 아닙니다. 다음 중에서 고르세요: {}"
"Paste the text, then press Enter and Ctrl-D.": "내용을 붙여 넣은 뒤 Enter와 Ctrl-D를 누르세요."
"warning": "경고"
"submissions": "제출"
"{} states no time limit; using {} s, inferred from its reference solutions.":
  "{}에는 시간 제한이 없어 참조 풀이로 추정한 {}초를 씁니다."
"{} states no time limit; using {} s.": "{}에는 시간 제한이 없어 {}초를 씁니다."
"ok": "정상"
"no": "불가"
"Isolation": "격리"
"Inherited limits": "물려받은 자원 제한"
"Languages, each tried with {}": "언어 ({}에서 시험함)"
"Cache": "캐시"
"Builds will be repeated. Set XDG_CACHE_HOME to a folder that you can write to.":
  "매번 다시 빌드합니다. XDG_CACHE_HOME을 쓸 수 있는 폴더로 지정하세요."
"{}: a legacy package cannot be upgraded. Leave out --format.":
  "{}: legacy 패키지는 새 형식으로 바꿀 수 없습니다. --format을 빼세요."
"Exported {} to {}": "{}을(를) {}(으)로 내보냈습니다"
"there is no problem.yaml under this folder. Give the path of a package.":
  "이 폴더 아래에는 problem.yaml이 없습니다. 패키지의 경로를 지정하세요."
"{}: {} cases, {} files changed": "{}: 케이스 {}개, 바뀐 파일 {}개"
"--entry: `{}` is not a function's name. Give the bare name.":
  "--entry: `{}`은(는) 함수 이름이 아닙니다. 이름만 쓰세요."
"{}: no student's work was found in it. See `umpire gradebook --help` for the layouts.":
  "{}: 학생의 제출물을 찾지 못했습니다. 폴더 구성은 `umpire gradebook --help`를 보세요."
"already there": "이미 있음"
"skipped": "건너뜀"
"failed": "실패"
"unread": "못 읽음"
"examples": "예제"
"rules": "규칙"
"hidden tests": "숨은 테스트"
"lacks": "없는 것"
"{} made, {} already there, {} skipped, {} failed.": "만든 문제 {}개, 이미 있는 문제 {}개, 건너뛴 문제 {}개, 실패 {}개."
"Give SOURCE and DIR, or --listen and DIR.": "SOURCE와 DIR, 또는 --listen과 DIR을 지정하세요."
"Reading pages": "페이지 읽는 중"
"{}: no problem was found there. Give a BaekjoonHub folder, or a whole page with its examples.":
  "{}: 문제를 찾지 못했습니다. 백준허브 폴더나, 예제까지 들어 있는 페이지 전체를 주세요."
"{}: it has {} problems, but --model and --signature are for one.":
  "{}: 문제가 {}개인데 --model과 --signature는 문제 하나에만 쓸 수 있습니다."
"Open a problem in the browser, and click Competitive Companion's button. Ctrl-C stops.":
  "브라우저에서 문제를 열고 Competitive Companion 버튼을 누르세요. 멈추려면 Ctrl-C."
"programs cannot be confined on this machine, so no file is built. See `umpire doctor`.":
  "이 컴퓨터에서는 프로그램을 격리할 수 없어 아무것도 빌드하지 않습니다. `umpire doctor`를 실행해 보세요."
"Run it with --help for the usage.": "사용법은 --help로 볼 수 있습니다."
"interrupted": "중단했습니다"
"{}: {}. Check the path and its permissions.": "{}: {}. 경로와 권한을 확인하세요."
"Passed {} of {}.": "{1}개 중 {0}개 통과."
"interactive": "인터랙티브"
"batch": "일반"
"title": "제목"
"level": "레벨"
"topic": "주제"
"kind": "종류"
"cases": "케이스"
"limits": "제한"
"also known as": "다른 이름"
"Subcommands": "명령"
"Options": "옵션"
"Usage": "사용법"
"Positionals": "인자"
"OPTIONS": "옵션"
"SUBCOMMAND": "명령"
"REQUIRED": "필수"
"Needs": "함께 쓸 것"
"Excludes": "함께 못 쓰는 것"
"A subcommand is required": "명령을 지정하세요"
"{} is required": "{}이(가) 필요합니다"
"The following was not expected: {}": "알 수 없는 인자입니다: {}"
"{} excludes {}": "{}과(와) {}은(는) 함께 쓸 수 없습니다"
"{} requires {}": "{}에는 {}이(가) 필요합니다"
"{} needs a value": "{}에는 값이 필요합니다"
"{} may be given only once": "{}은(는) 한 번만 쓸 수 있습니다"
"{}: {} not in {}": "{}: {}은(는) {} 중 하나가 아닙니다"
"Could not convert: {}": "값을 읽을 수 없습니다: {}"
"{}: it lies in {}, which submissions may read. Move the package elsewhere.":
  "{}: 제출한 코드가 읽을 수 있는 {} 안에 있습니다. 패키지를 다른 곳으로 옮기세요."
"it is interactive, and its judge is not public": "인터랙티브 문제이고 채점기가 공개되어 있지 않습니다"
"{}: it is not Competitive Companion's JSON ({}). Send the problem again.":
  "{}: Competitive Companion의 JSON이 아닙니다({}). 문제를 다시 보내세요."
"its function has the type {}, which umpire does not have.": "함수에 쓰인 {} 타입은 지원하지 않습니다."
"No code shows the function's name, so it is `solution`. --signature gives another.":
  "함수 이름을 알려 주는 코드가 없어 `solution`으로 했습니다. 다른 이름은 --signature로 지정하세요."
"Pasting loses superscripts, so this was read: {}": "붙여 넣으면 위 첨자가 사라지므로 이렇게 읽었습니다: {}"
"Source: {}": "출처: {}"
"Several answers may be right, but only one is accepted.": "정답이 여럿일 수 있지만 그중 하나만 정답으로 처리합니다."
"{}: it has {} columns, but needs {}: one for each argument or input, then the result.":
  "{}: 열이 {}개인데 {}개가 필요합니다. 인자나 입력마다 한 열, 마지막에 결과 열을 두세요."
"{}: this looks like an example. Put a header above it.": "{}: 예제로 보입니다. 그 위에 머리글 행을 넣으세요."
"{}: it has {} cells, but the header has {}. Give each row the same.":
  "{}: 칸이 {}개인데 머리글은 {}개입니다. 모든 행의 칸 수를 맞추세요."
"no example shows the type of `{}`. Give the signature with its types, as in `int solution(int[] a)`.":
  "`{}`의 타입을 알려 주는 예제가 없습니다. `int solution(int[] a)`처럼 타입을 적은 시그니처를 주세요."
"{}: `{}` is not a value of type {}. Write it as JSON, on one line.":
  "{}: `{}`은(는) {} 타입의 값이 아닙니다. JSON으로 한 줄에 쓰세요."
"{}: example {} has an input but no output. Paste both.": "{}: 예제 {}에 입력만 있고 출력이 없습니다. 둘 다 붙여 넣으세요."
"{}: it has no examples. Give a header and then a row for each, separated by tabs, commas or |; or label them Input and Output.":
  "{}: 예제가 없습니다. 머리글과 예제를 한 행씩 탭, 쉼표 또는 |로 구분해 쓰거나, 입력과 출력이라는 제목을 붙이세요."
"its elements nest too deeply. Paste the page's text instead.":
  "요소가 너무 깊이 중첩되어 있습니다. 페이지의 글을 붙여 넣으세요."
"{}: it has over {} tags. Paste the page's text instead.": "{}: 태그가 {}개를 넘습니다. 페이지의 글을 붙여 넣으세요."
"{} is not the model: {}": "{}은(는) 모범 풀이로 쓰지 않았습니다: {}"
"{} is not supported": "{}은(는) 지원하지 않습니다"
"An accepted solution fails on inputs that the rules allow, so some constraint is missing.":
  "규칙에 맞는 입력에서 정답 풀이가 실패하므로 빠진 제한사항이 있습니다."
"{}: is the package of another problem. Name a new folder.": "{}: 다른 문제의 패키지입니다. 새 폴더를 지정하세요."
"cannot listen on port {}: {}. Give another with --port, and add it in the extension's options.":
  "{}번 포트를 열 수 없습니다: {}. --port로 다른 포트를 지정하고 확장 프로그램의 설정에도 추가하세요."
"Needs no rule: {}": "규칙이 필요 없음: {}"
"The statement does not say these, but every example obeys them.": "지문에는 없지만 모든 예제가 따르는 규칙입니다."
"No line bounds {}.": "{}의 범위를 정하는 제한사항이 없습니다."
"its README has no statement": "README에 지문이 없습니다"
"the pattern is too intricate. Use * or + in place of large counts, and bound len() instead":
  "패턴이 너무 복잡합니다. 큰 반복 횟수 대신 *나 +를 쓰고 len()으로 길이를 제한하세요"
"`{}` has characters, not numbers. Put a digit in quotes, as in '0'":
  "`{}`은(는) 수가 아니라 문자로 이루어져 있습니다. 숫자는 '0'처럼 따옴표로 감싸세요"
"`{}` cannot hold this: it is an int. Make it a long": "`{}`은(는) int라서 이 값을 담을 수 없습니다. long으로 바꾸세요"
"`{}` cannot hold this: it has 64 bits. Make it text, with a rule that it `matches`":
  "`{}`은(는) 64비트라서 이 값을 담을 수 없습니다. `matches` 규칙을 써서 문자열로 바꾸세요"
"there are too many rules. Use fewer": "규칙이 너무 많습니다. 줄이세요"
"within a sum or the like, a subscript must be a plain i, j or k":
  "sum 같은 함수 안의 첨자는 i, j, k만 쓸 수 있습니다"
"this would hold two equal positions to it too. Write distinct(...)":
  "같은 위치끼리도 비교하게 됩니다. distinct(...)를 쓰세요"
"a text needs quotes, as in '{}'": "문자열은 '{}'처럼 따옴표로 감싸세요"
"a text in quotes belongs here": "따옴표로 감싼 문자열이 와야 합니다"
"the list takes only fixed values": "목록에는 정해진 값만 쓸 수 있습니다"
"write {}(n, edges), or {}(n, u, v) for two arrays": "{}(n, edges)로, 배열이 둘이면 {}(n, u, v)로 쓰세요"
"this is a number, and no rule. Compare it with something": "규칙이 아니라 수입니다. 다른 값과 비교하세요"
"{}() takes one array": "{}()에는 배열 하나를 주세요"
"a permutation is of whole numbers": "순열은 정수로 이루어져야 합니다"
"this rule cannot be met together with those before it": "이 규칙은 앞의 규칙들과 함께 만족할 수 없습니다"
"this rule cannot be met": "이 규칙은 만족할 수 없습니다"
"no such input of at most 4,000,000 items was found. Mend or loosen it":
  "원소가 4,000,000개 이하인 입력 중에서는 찾지 못했습니다. 규칙을 고치거나 완화하세요"
"this `)` closes nothing. Write {} for the character": "이 `)`에는 짝이 없습니다. 그 문자를 뜻한다면 {}(으)로 쓰세요"
"the groups nest too deeply": "괄호가 너무 깊이 중첩되어 있습니다"
"flags and lookaround are not supported. Use a plain group": "플래그와 전후방 탐색은 지원하지 않습니다. 보통 괄호를 쓰세요"
"a `)` is missing": "`)`가 빠졌습니다"
"this has no meaning here. Put a {} before it for the character":
  "여기에는 올 수 없는 기호입니다. 그 문자를 뜻한다면 앞에 {} 기호를 붙이세요"
"the pattern ends too soon": "패턴이 도중에 끝났습니다"
"the escapes are {}, their capitals, {} and {}": "쓸 수 있는 이스케이프는 {}과(와) 그 대문자, {}, {}입니다"
"a `]` is missing": "`]`가 빠졌습니다"
"named classes are not supported. List the characters, as in [a-z]":
  "이름 붙은 문자 클래스는 지원하지 않습니다. [a-z]처럼 문자를 나열하세요"
"this range runs backwards": "범위의 앞뒤가 바뀌었습니다"
"this count is too large": "반복 횟수가 너무 큽니다"
"write a count as {}, {} or {}": "반복 횟수는 {}, {}, {}처럼 쓰세요"
"`{}` is several texts. Write len({}[i]) for the length of each, or bound their count":
  "`{}`은(는) 문자열 여러 개입니다. 각각의 길이는 len({}[i])로 쓰고, 개수는 따로 제한하세요"
"nothing can follow lines that run to the end of the input": "입력 끝까지 이어지는 줄 뒤에는 아무것도 올 수 없습니다"
"a count is a whole number, worked out from single values that come before it":
  "개수는 앞에 나온 값들로 계산되는 정수여야 합니다"
"`{}` is already taken. Give this another name": "`{}`은(는) 이미 쓰인 이름입니다. 다른 이름을 쓰세요"
"a layout has at most 64 names": "입력 형식에는 이름을 64개까지 쓸 수 있습니다"
"nothing can follow values that run to the end of the line": "줄 끝까지 이어지는 값 뒤에는 아무것도 올 수 없습니다"
"blocks nest at most four deep": "블록은 네 겹까지 중첩할 수 있습니다"
"only the outermost lines can run to the end of the input": "가장 바깥의 줄만 입력 끝까지 이어질 수 있습니다"
"the lines to repeat are missing, as in `m: u v`": "반복할 줄이 빠졌습니다. `m: u v`처럼 쓰세요"
"this comma could share the comparison or start another. Write the rules apart":
  "이 쉼표가 비교를 함께 쓰는 것인지 새 비교를 시작하는 것인지 알 수 없습니다. 규칙을 나누어 쓰세요"
"it is longer than 4,000 bytes. Split it": "4,000바이트를 넘습니다. 나누어 쓰세요"
"it is not UTF-8": "UTF-8이 아닙니다"
"the rule should end here. Write one rule at a time": "규칙이 여기서 끝나야 합니다. 한 번에 하나씩 쓰세요"
"a line needs at least one name, as in `n m`": "줄에는 `n m`처럼 이름이 하나 이상 있어야 합니다"
"`{}` is missing here": "여기에 `{}`이(가) 빠졌습니다"
"it has too many parts. Split it": "항이 너무 많습니다. 나누어 쓰세요"
"it ends too soon": "도중에 끝났습니다"
"a name or a number belongs here": "이름이나 수가 와야 합니다"
"a name belongs here, as in `n m`, `a[n]` or `m: u v`": "`n m`, `a[n]`, `m: u v`처럼 이름이 와야 합니다"
"a line holds one row. For a grid write `n: grid[m]`": "한 줄에는 한 행만 들어갑니다. 격자는 `n: grid[m]`으로 쓰세요"
"a comparison such as <= belongs here, or `matches` or `in`": "<= 같은 비교나 `matches`, `in`이 와야 합니다"
"a regular expression belongs here": "정규식이 와야 합니다"
"another rule seems to follow the pattern. Give it by itself, or put the pattern in quotes":
  "패턴 뒤에 다른 규칙이 이어지는 것 같습니다. 따로 쓰거나 패턴을 따옴표로 감싸세요"
"write abs(x) for a magnitude, or len(s) for a length": "절댓값은 abs(x), 길이는 len(s)로 쓰세요"
"this could be one number or several. Write numbers in a list without commas":
  "수 하나인지 여럿인지 알 수 없습니다. 목록 안의 수에는 자릿수 쉼표를 쓰지 마세요"
"a number does not start with 0. For a text, add quotes": "수는 0으로 시작하지 않습니다. 문자열이라면 따옴표로 감싸세요"
"this number is too long": "수가 너무 깁니다"
"this quote is never closed": "따옴표가 닫히지 않았습니다"
"it divides by 0": "0으로 나눕니다"
"a text cannot be used as a number": "문자열은 수로 쓸 수 없습니다"
"`{}` could be a position or the value of that name. Write ({}) for the value, or take another of i, j and k for the position":
  "`{}`이(가) 위치인지 그 이름의 값인지 알 수 없습니다. 값이면 ({})(으)로 쓰고, 위치면 i, j, k 중 다른 것을 쓰세요"
"`{}` names nothing": "`{}`(이)라는 이름은 없습니다"
"Use one of: {}": "다음 중에서 고르세요: {}"
"a name belongs here": "이름이 와야 합니다"
"is not text": "값은 문자열이 아닙니다"
"is a number, and has no length": "값은 수라서 길이가 없습니다"
"does not have this many levels. Take a subscript off": "값은 차원이 이만큼 많지 않습니다. 첨자를 하나 빼세요"
"is text. Bound its len(), or say what it `matches`": "값은 문자열입니다. len()을 제한하거나 `matches`를 쓰세요"
"has several values on a line. For rows of characters, lay it out as `n: {}` and bound len({}[i])":
  "값은 한 줄에 여러 개가 있습니다. 문자로 된 행이라면 `n: {}`(으)로 쓰고 len({}[i])를 제한하세요"
"a subscript is a whole number, of at most a million": "첨자는 백만 이하의 정수여야 합니다"
"{}() takes one argument": "{}()에는 인자 하나를 주세요"
"an array belongs here": "배열이 와야 합니다"
"`{}` names nothing. It is a position only where it subscripts an array":
  "`{}`(이)라는 이름은 없습니다. 배열의 첨자로 쓰일 때만 위치를 뜻합니다"
"{}: it has no `function` in umpire.yaml, so it takes only programs. Leave out --form.":
  "{}: umpire.yaml에 `function`이 없어 프로그램만 받습니다. --form을 빼세요."
"This problem has no hidden tests, so it was graded on the examples alone.":
  "이 문제에는 숨은 테스트가 없어 예제로만 채점했습니다."
"it ran to its end, but with no model nothing says whether its answer is right":
  "끝까지 실행되었지만 모범 풀이가 없어 답이 맞는지는 알 수 없습니다"
"It looks like a function, but this problem has no signature, so it takes a program that reads standard input. Make the problem with --signature to grade functions.":
  "함수로 보이지만, 이 문제에는 시그니처가 없어 표준 입력을 읽는 프로그램을 받습니다. 함수를 채점하려면 --signature로 문제를 만드세요."
"It seems to be in {}, which is not supported.": "{} 코드로 보이며, 이 언어는 지원하지 않습니다."
"Only the last digits differ. If the statement allows an error, make the problem with `umpire new --tolerance`, or set float_tolerance in a package's test_group.yaml.":
  "끝자리만 다릅니다. 지문이 오차를 허용한다면 `umpire new --tolerance`로 문제를 만들거나 패키지의 test_group.yaml에 float_tolerance를 지정하세요."
"does not compile: {}": "컴파일되지 않습니다: {}"
"{}: the language {} is not supported.": "{}: {} 언어는 지원하지 않습니다."
"{}: does not compile. Mend it:": "{}: 컴파일되지 않습니다. 고쳐 주세요:"
"It is written for a site that supplies the usual imports, so those were added.":
  "자주 쓰는 import를 미리 넣어 주는 사이트용 코드라서 그것들을 추가했습니다."
"`{}` is not a signature with parameters. Write it like `int solution(int[] a)`.":
  "`{}`은(는) 매개변수가 있는 시그니처가 아닙니다. `int solution(int[] a)`처럼 쓰세요."
"the signature has two parameters named {}. Rename one.": "시그니처에 {}(이)라는 매개변수가 둘 있습니다. 하나의 이름을 바꾸세요."
"unknown language `{}`. Choose one of: {}.": "`{}`은(는) 모르는 언어입니다. 다음 중에서 고르세요: {}."
"is a wrapper script, which cannot run in the sandbox": "파일은 래퍼 스크립트라서 샌드박스에서 실행할 수 없습니다"
"is in a folder closed to the user that runs submissions": "파일은 제출 코드를 실행하는 사용자가 들어갈 수 없는 폴더에 있습니다"
"`{}` was not found": "`{}`을(를) 찾지 못했습니다"
"there are too few problems of level {}. `umpire problems` lists the levels.":
  "레벨 {} 문제가 부족합니다. 레벨은 `umpire problems`로 볼 수 있습니다."
"{}: {} is judged by its validator alone, and takes no model. Leave it out.":
  "{}: {}은(는) 채점기만으로 채점하므로 모범 풀이를 받지 않습니다. 빼고 실행하세요."
"must not be negative": "음수일 수 없습니다"
"there is no earlier group `{}`. Name one such as sample or secret/small":
  "앞에 `{}` 그룹이 없습니다. sample이나 secret/small처럼 지정하세요"
"the pass-fail group {} needs a number as its max_score": "통과 여부만 보는 그룹 {}의 max_score는 수여야 합니다"
"the default grader has no flag `{}`. Remove it, or set `grading: custom`":
  "기본 집계기에는 `{}` 플래그가 없습니다. 지우거나 `grading: custom`으로 지정하세요"
"there is no grader. Put its source in graders/": "집계기가 없습니다. graders/에 소스를 넣으세요"
"{}: it has neither problem.yaml nor NAME.in files. Give the folder of a problem package.":
  "{}: problem.yaml도 NAME.in 파일도 없습니다. 문제 패키지의 폴더를 지정하세요."
"{}: no such problem. Give the path of a package, or one of: {}.":
  "{}: 그런 문제가 없습니다. 패키지의 경로를 주거나 다음 중에서 고르세요: {}."
"{}: this link loops. Remove it.": "{}: 순환하는 링크입니다. 지우세요."
"{}: it holds {} problem.yaml files. Pack exactly one problem in it.":
  "{}: problem.yaml이 {}개 들어 있습니다. 문제를 하나만 담으세요."
"{}: its tests have not been made. Run BAPCtools' `bt generate`.":
  "{}: 테스트를 아직 만들지 않았습니다. BAPCtools의 `bt generate`를 실행하세요."
"{}: this code of the package's starts another process, and umpire runs a solution as one. Rewrite the problem as interactive or multi-pass.":
  "{}: 패키지의 이 코드는 다른 프로세스를 시작하지만, umpire는 풀이를 한 프로세스로만 실행합니다. 문제를 interactive나 multi-pass로 고치세요."
"{}: there are no tests. Put NAME.in and NAME.ans files in data/secret.":
  "{}: 테스트가 없습니다. data/secret에 NAME.in과 NAME.ans를 넣으세요."
"{}: another problem is also called {}. List each once, or rename its folder.":
  "{}: 이름이 {}인 문제가 또 있습니다. 한 번씩만 쓰거나 폴더 이름을 바꾸세요."
"must be a number, or [lowest, highest]": "수 하나이거나 [최저, 최고]여야 합니다"
"a function's input is its parameters, so it takes no layout. Leave it out":
  "함수의 입력은 매개변수이므로 입력 형식을 받지 않습니다. 빼고 실행하세요"
"nothing says what the names in this rule are. Add a layout, or a function's signature":
  "이 규칙에 쓰인 이름이 무엇인지 알 수 없습니다. 입력 형식이나 함수의 시그니처를 추가하세요"
"YAML does not take this rule for text. Put it in single quotes":
  "YAML이 이 규칙을 문자열로 읽지 않습니다. 작은따옴표로 감싸세요"
"submit-answer problems are not supported: umpire grades programs":
  "답만 제출하는 문제는 지원하지 않습니다. umpire는 프로그램을 채점합니다"
"`{}` is not a type. Use pass-fail, scoring, interactive or multi-pass":
  "`{}`은(는) 문제 종류가 아닙니다. pass-fail, scoring, interactive, multi-pass 중에서 고르세요"
"`{}` is unknown. Use default, or custom with interactive or score":
  "`{}`은(는) 모르는 값입니다. default를 쓰거나, custom에 interactive나 score를 붙이세요"
"{}: problem.yaml calls for a validator, and there is none. Put its source in this folder.":
  "{}: problem.yaml은 채점기를 요구하는데 채점기가 없습니다. 이 폴더에 소스를 넣으세요."
"{}: the test data has more than {} files. Use fewer.": "{}: 테스트 파일이 {}개를 넘습니다. 줄이세요."
"{}: cannot be read: {}. Check its permissions.": "{}: 읽을 수 없습니다: {}. 권한을 확인하세요."
"{}: the test folders nest too deeply. Remove any link that loops.":
  "{}: 테스트 폴더가 너무 깊이 중첩되어 있습니다. 순환하는 링크가 있다면 지우세요."
"{}: its answer is missing. Add {}.ans, or run `umpire generate`.":
  "{}: 정답 파일이 없습니다. {}.ans를 추가하거나 `umpire generate`를 실행하세요."
"needs a `name` made of letters, digits and _": "영문자, 숫자, _로 된 `name`이 필요합니다"
"needs at least one entry in `parameters`": "`parameters`에 항목이 하나 이상 있어야 합니다"
"a reply cannot be a char. Use string": "응답은 char일 수 없습니다. string을 쓰세요"
"a validator must answer them. Add `interactive` to `type` in problem.yaml":
  "콜백에는 채점기가 응답해야 합니다. problem.yaml의 `type`에 `interactive`를 추가하세요"
"`{}` leads out of {}. Move it inside": "`{}`은(는) {} 밖을 가리킵니다. 안으로 옮기세요"
"`{}` does not exist. Give a path from the package's folder": "`{}`이(가) 없습니다. 패키지 폴더에서 시작하는 경로를 쓰세요"
"must be `secret` or a folder below it": "`secret`이거나 그 아래의 폴더여야 합니다"
"it was written for a later umpire. Upgrade to read it": "더 새로운 umpire용 파일입니다. 읽으려면 업그레이드하세요"
"is not allowed in an archive. Put the solutions in submissions/, as `umpire export` does":
  "압축 파일 안에서는 쓸 수 없습니다. `umpire export`처럼 풀이를 submissions/에 넣으세요"
"not run, after a time-out": "시간 초과 뒤라서 실행하지 않음"
"It needs Linux 5.13 or later with `landlock` in the lsm= boot option.":
  "Linux 5.13 이상이고 부팅 옵션 lsm=에 `landlock`이 있어야 합니다."
"It needs Linux 5.12 or later and unprivileged user namespaces: see the sysctls user.max_user_namespaces and kernel.apparmor_restrict_unprivileged_userns.":
  "Linux 5.12 이상이고 일반 사용자가 사용자 네임스페이스를 만들 수 있어야 합니다. sysctl의 user.max_user_namespaces와 kernel.apparmor_restrict_unprivileged_userns를 확인하세요."
"submissions cannot be confined on this machine, so none was run.":
  "이 컴퓨터에서는 제출 코드를 격리할 수 없어 아무것도 실행하지 않았습니다."
"For code that you trust, `--isolation none` runs it unconfined.":
  "믿을 수 있는 코드라면 `--isolation none`으로 격리 없이 실행할 수 있습니다."
"is not a file": "파일이 아닙니다"
"has an entry whose name cannot be read": "이름을 읽을 수 없는 항목이 있습니다"
"has the entry {}, which leaves its folder": "항목 {}이(가) 폴더 밖을 가리킵니다"
"has the entry {}, which cannot be unpacked ({})": "항목 {}을(를) 풀 수 없습니다({})"
"expands to more than it declares": "적힌 크기보다 크게 풀립니다"
"{}: {}. Make the archive again, or give the folder instead.": "{}: {}. 다시 압축하거나 폴더를 그대로 주세요."
"has more than {} entries": "항목이 {}개를 넘습니다"
"has an entry that expands to more than {} MiB": "풀면 {} MiB를 넘는 항목이 있습니다"
"expands to more than {} MiB": "풀면 {} MiB를 넘습니다"
"is nested too deeply, or expands without bound. Simplify it.":
  "너무 깊이 중첩되어 있거나 끝없이 펼쳐집니다. 단순하게 고치세요."
"is given twice. Keep one.": "두 번 나옵니다. 하나만 남기세요."
"{}:{}: is not valid YAML ({}). Mend that line.": "{}:{}: 올바른 YAML이 아닙니다({}). 그 줄을 고치세요."
"must be a map of `key: value` lines.": "`key: value` 줄로 이루어져야 합니다."
"must be a list.": "목록이어야 합니다."
"must be a single value.": "값 하나여야 합니다."
"lacks `{}`. Add it.": "`{}`이(가) 없습니다. 추가하세요."
"is `{}`. Use one of: {}.": "값이 `{}`입니다. 다음 중에서 고르세요: {}."
"is `{}`, and must be a number.": "값이 `{}`인데 수여야 합니다."
"is {}, and must be above 0 and at most a billion.": "값이 {}인데 0보다 크고 10억 이하여야 합니다."
"must be true or false.": "true나 false여야 합니다."
"{}: the generator {}. Mend it.": "{}: 생성기가 실패했습니다({}). 고쳐 주세요."
"{}: one input is larger than 256 MiB. End each with a newline.":
  "{}: 256 MiB보다 큰 입력이 있습니다. 입력마다 줄바꿈으로 끝내세요."
"{}: its last input has fewer than {} lines. Set `lines` under `sweep` in umpire.yaml.":
  "{}: 마지막 입력이 {}줄보다 짧습니다. umpire.yaml의 `sweep`에 `lines`를 지정하세요."
"{}: it printed no inputs. Have it print each in turn.": "{}: 입력을 하나도 출력하지 않았습니다. 입력을 차례로 출력하게 하세요."
"{}: it names no generator to sweep with. Add rules under `inputs`, or `{}` or `{}`.":
  "{}: 전수 검사에 쓸 생성기가 없습니다. `inputs`에 규칙을 쓰거나 `{}` 또는 `{}`을(를) 추가하세요."
"{}: it has only a random generator, which cannot list every input. Use --sample N.":
  "{}: 무작위 생성기만 있어 모든 입력을 나열할 수 없습니다. --sample N을 쓰세요."
"{}: a sweep takes its answers from a model solution. Put one in this folder.":
  "{}: 전수 검사의 정답은 모범 풀이에서 얻습니다. 이 폴더에 하나 넣으세요."
"{}: an archive cannot be changed. Unpack it first.": "{}: 압축 파일은 바꿀 수 없습니다. 먼저 압축을 푸세요."
"{}: is not valid: {}. Mend it or its generator.": "{}: 올바른 입력이 아닙니다: {}. 이 파일이나 생성기를 고치세요."
"{}: is damaged, or was written by a later umpire. Upgrade, or delete it.":
  "{}: 손상되었거나 더 새로운 umpire가 쓴 파일입니다. 업그레이드하거나 지우세요."
"{}: no test could be made: the input validators reject, or the model is too slow for, every input that the rules give. Mend one of the three.":
  "{}: 테스트를 만들지 못했습니다. 규칙이 만드는 모든 입력을 입력 검증기가 거부하거나 모범 풀이가 제시간에 풀지 못합니다. 셋 중 하나를 고치세요."
"{}, line {}: it is written for a site that supplies the usual imports, so those were added.":
  "{} {}번째 줄: 자주 쓰는 import를 미리 넣어 주는 사이트용 코드라서 그것들을 추가했습니다."
"This line was taken to explain example {}, and not to be part of it: {}":
  "이 줄은 예제 {}의 일부가 아니라 설명으로 보았습니다: {}"
"Its answers are real numbers, but no tolerance was found.": "정답이 실수인데 허용 오차를 찾지 못했습니다."
"The model's answers do not fit the type {}.": "모범 풀이의 답이 {} 타입에 맞지 않습니다."
"No such file or directory": "그런 파일이나 폴더가 없습니다"
"Permission denied": "권한이 없습니다"
"The gradebook is in {}.": "성적표는 {}에 있습니다."
"the gradebook could not be written: {}": "성적표를 쓰지 못했습니다: {}"
"A hosted test runs other people's programs, so it needs the sandbox. Leave out --isolation none.":
  "시험을 진행하면 다른 사람의 프로그램을 실행하므로 샌드박스가 필요합니다. --isolation none을 빼세요."
"A package has changed, so {} attempts are graded again.": "패키지가 바뀌어 제출 {}건을 다시 채점합니다."
"{}: a test with other problems has begun there. Leave out --problems, or use another folder.":
  "{}: 다른 문제들로 시작한 시험이 있습니다. --problems를 빼거나 다른 폴더를 쓰세요."
"The test has begun, so --minutes is not used. Extend it from your page.":
  "시험이 이미 시작되어 --minutes는 쓰이지 않습니다. 진행자 페이지에서 연장하세요."
"That is your own page, from which you start the test. Keep it to yourself.":
  "시험을 시작하는 진행자 전용 페이지입니다. 다른 사람에게 알려 주지 마세요."
"It has a link for each of the {} participants.": "참가자 {}명의 개인 링크가 그 페이지에 있습니다."
"Participants join at {}": "참가 링크: {}"
"Only this machine can reach it. For others, add --listen 0.0.0.0:{}.":
  "이 컴퓨터에서만 접속할 수 있습니다. 다른 컴퓨터에서 접속하려면 --listen 0.0.0.0:{} 옵션을 더하세요."
"Ctrl-C stops the server, but not the clock. The same command goes on.":
  "Ctrl-C는 서버를 멈추지만 시계는 멈추지 않습니다. 같은 명령으로 이어서 진행합니다."
"--listen: `{}` is not an address and a port. Write it like 0.0.0.0:8421.":
  "--listen: `{}`은(는) 주소와 포트가 아닙니다. 0.0.0.0:8421처럼 쓰세요."
"--url: `{}` is not a site's address. Write it like https://test.example.org, with no path.":
  "--url: `{}`은(는) 사이트 주소가 아닙니다. 경로 없이 https://test.example.org처럼 쓰세요."
"If no page has opened, open that address in a browser.": "페이지가 열리지 않으면 위 주소를 브라우저에서 여세요."
"Open that address in a browser.": "위 주소를 브라우저에서 여세요."
"Your work is kept in {}. Ctrl-C stops.": "작업은 {}에 저장됩니다. Ctrl-C로 멈춥니다."
"cannot listen on port {} of {}: {}. Give another.": "포트 {}({})에서 접속을 받을 수 없습니다: {}. 다른 것을 지정하세요."
"An attempt is being graded again. Try once it is done.": "다시 채점 중인 제출이 있습니다. 끝난 뒤에 시도하세요."
"The test has begun already.": "시험이 이미 시작되었습니다."
"The review is open, so the test cannot go on.": "리뷰가 공개되어 시험을 이어 갈 수 없습니다."
"The test has not begun.": "시험이 아직 시작되지 않았습니다."
"The review opens once the test has ended and every attempt is graded.":
  "리뷰는 시험이 끝나고 모든 제출이 채점된 뒤에 공개할 수 있습니다."
"A test takes up to {} announcements, each with some text and under {} KiB.":
  "공지는 {}개까지 올릴 수 있고, 각각 내용이 있어야 하며 {} KiB보다 작아야 합니다."
"The test is over. If you took part, ask the host for your link.":
  "시험이 끝났습니다. 참가했었다면 진행자에게 개인 링크를 요청하세요."
"The test is not running, so this attempt was not taken.": "시험 시간이 아니어서 이 제출은 받지 않았습니다."
"A test takes at most {} participants.": "한 시험에는 {}명까지 참가할 수 있습니다."
"{}: is damaged ({}). Restore it from a backup; the attempts beside it are untouched.":
  "{}: 손상되었습니다({}). 백업에서 복원하세요. 옆에 있는 제출들은 그대로입니다."
"Give a name of up to {} characters, with a letter or a digit in it.": "글자나 숫자가 들어간 {}자 이하의 이름을 쓰세요."
"{} has joined already. If that is you, ask the host for your link; if not, add something to your name.":
  "{} 님은 이미 참가했습니다. 본인이라면 진행자에게 개인 링크를 요청하고, 아니라면 이름에 무언가를 덧붙이세요."
"{}: another umpire is hosting this test. Stop it first.":
  "{}: 다른 umpire가 이 시험을 진행하고 있습니다. 먼저 그것을 멈추세요."
"{} is not installed on this machine. Choose another language.":
  "이 컴퓨터에는 {}이(가) 설치되어 있지 않습니다. 다른 언어를 고르세요."
"You have made all {} attempts that one test allows.": "한 시험에서 할 수 있는 제출 {}번을 모두 썼습니다."
"a hidden case could not be judged": "숨은 케이스 하나를 채점하지 못했습니다"
"No game is under way. Begin a new one.": "진행 중인 게임이 없습니다. 새 게임을 시작하세요."
"{} was changed elsewhere in the meantime.": "{}이(가) 그사이 다른 곳에서 바뀌었습니다."
"There are {} cases already. Remove one first.": "케이스가 이미 {}개 있습니다. 먼저 하나를 지우세요."
"A test has from 1 to {} problems.": "한 시험에는 문제를 1개부터 {}개까지 넣을 수 있습니다."
"You have {} attempts waiting. Let them end, or press Stop.":
  "기다리는 제출이 {}건 있습니다. 끝나기를 기다리거나 중지를 누르세요."
"The request's headers are over {} KiB.": "요청 헤더가 {} KiB를 넘습니다."
"The request is not HTTP: {}.": "HTTP 요청이 아닙니다: {}."
"The request is over {} KiB. Send less.": "요청이 {} KiB를 넘습니다. 더 작게 보내세요."
"An attempt's key has at most {} characters.": "제출 키는 {}자까지입니다."
"This server does not answer to that name. Open the address that it printed.":
  "이 서버는 그 이름으로는 응답하지 않습니다. 서버가 출력한 주소를 여세요."
"A page of another site may not use this server.": "다른 사이트의 페이지는 이 서버를 쓸 수 없습니다."
"Too many requests. Wait a moment, or close some tabs.": "요청이 너무 많습니다. 잠시 기다리거나 탭을 몇 개 닫으세요."
"The host has hidden the scoreboard.": "진행자가 순위표를 숨겼습니다."
"The gradebook is made once the test has ended and every attempt is graded.":
  "성적표는 시험이 끝나고 모든 제출이 채점된 뒤에 만들어집니다."
"The host has not opened the review.": "진행자가 아직 리뷰를 공개하지 않았습니다."
"the pasted text": "붙여 넣은 글"
"No problem was found in that text. Paste one whole page, with its examples.":
  "그 글에서 문제를 찾지 못했습니다. 예제가 포함된 페이지 하나를 통째로 붙여 넣으세요."
"That session is not in this folder.": "이 폴더에는 그 세션이 없습니다."
"Finish the test first.": "먼저 시험을 끝내세요."
"{}: the page is missing. Build and install umpire again.": "{}: 페이지 파일이 없습니다. umpire를 다시 빌드해 설치하세요."
"The request's JSON is nested too deeply.": "요청의 JSON이 너무 깊이 중첩되어 있습니다."
"Stopped.": "중지했습니다."
"The request's JSON is not what this route takes: {}": "요청의 JSON이 이 경로가 받는 형식이 아닙니다: {}"
"The server could not do that. Its terminal says why.": "서버가 처리하지 못했습니다. 이유는 서버의 터미널에 나옵니다."
"This link is not valid, or no longer. Open the one that you were given.":
  "올바르지 않거나 만료된 링크입니다. 받은 링크를 여세요."
"Your link does not allow that.": "이 링크로는 할 수 없는 일입니다."
"There is no such thing here.": "그런 것은 없습니다."
"The server itself is on port {} of {}.": "서버 자체는 포트 {}({})에 있습니다."
"That text has no title. Give the problem one.": "그 글에는 제목이 없습니다. 제목을 적어 주세요."
"these are not on the roster, but stay since the test has begun: {}":
  "명단에 없지만 시험이 이미 시작되어 그대로 두는 참가자: {}"
"these are not on the roster, so their links no longer work: {}": "명단에 없어 링크가 더는 통하지 않는 참가자: {}"
"the port was {} before, so links that were given out may not work.":
  "이전 포트({})와 달라서, 나눠 준 링크가 통하지 않을 수 있습니다."
"The judge could not run this. Tell the host.": "채점기가 실행하지 못했습니다. 진행자에게 알려 주세요."
"the link and the work of {} now belong to {}": "{}의 링크와 작업은 이제 {}의 것입니다"
# Topics
"parsing": "파싱"
"simulation": "시뮬레이션"
"hashing": "해시"
"sorting": "정렬"
"greedy": "그리디"
"grid search": "격자 탐색"
"graph": "그래프"
"dynamic programming": "동적 계획법"
"binary search": "이분 탐색"
# Help
"Grades solutions to coding-test problems, in a sandbox.": "코딩 테스트 풀이를 샌드박스에서 채점합니다."
"Print this help message and exit": "이 도움말을 보여 주고 끝냅니다"
"Display program version information and exit": "버전을 보여 주고 끝냅니다"
"Grade solutions to one problem": "한 문제의 풀이를 채점합니다"
"Find the smallest input on which a solution is wrong, crashes or is too slow":
  "풀이가 틀리거나 죽거나 너무 느린 가장 작은 입력을 찾습니다"
"Check packages: their tests, validators, reference solutions and time limits":
  "패키지의 테스트, 검증기, 참조 풀이, 시간 제한을 점검합니다"
"Grade a whole class": "수강생 전체를 채점합니다"
"Print a problem's statement, or its starter code": "문제의 지문이나 시작 코드를 출력합니다"
"Play an interactive problem by hand": "인터랙티브 문제를 직접 해 봅니다"
"Make a problem from a signature or a layout, its rules and its examples":
  "시그니처나 입력 형식, 규칙, 예제로 문제를 만듭니다"
"Make problems from a BaekjoonHub repository, a problem's page or Competitive Companion":
  "백준허브 저장소, 문제 페이지, Competitive Companion에서 문제를 가져옵니다"
"Remake a package's tests from its rules or generators, and their answers from its model":
  "규칙이나 생성기로 테스트를, 모범 풀이로 정답을 다시 만듭니다"
"Write a standard package that other judges can load": "다른 채점 시스템이 읽을 수 있는 표준 패키지로 내보냅니다"
"Show a saved report, or turn it into another format": "저장한 보고서를 보여 주거나 다른 형식으로 바꿉니다"
"Check the sandbox and each language on this machine": "이 컴퓨터의 샌드박스와 각 언어를 점검합니다"
"Examples:": "예:"
"Exit codes: 0 all accepted, 1 not so, 2 bad usage or file, 3 judge error or missing toolchain.":
  "종료 코드: 0 모두 정답, 1 정답이 아님, 2 사용법이나 파일의 오류, 3 채점 오류 또는 컴파일러 없음."
"A source file, a folder of them, or an executable": "소스 파일, 소스 폴더 또는 실행 파일"
"Also try every input that the problem lists": "가능한 모든 입력도 시도합니다"
"Also try N inputs, chosen by the seed": "시드로 고른 입력 N개도 시도합니다"
"The seed of the sample (default: 1)": "표본의 시드 (기본값: 1)"
"Run every swept input in a process of its own": "검사하는 입력마다 프로세스를 새로 띄웁니다"
"Try only this input": "이 입력만 시도합니다"
"Go on after a group's first failure": "그룹에서 처음 틀린 뒤에도 계속합니다"
"The language, where the file's name does not tell it": "파일 이름으로 알 수 없을 때의 언어"
"Take it as a function or as a program, rather than detect which": "함수인지 프로그램인지 직접 지정합니다"
"The function to call, where it has another name": "호출할 함수의 이름이 다를 때 그 이름"
"CPU time for each case, in place of the problem's": "문제의 제한 대신 쓸 케이스별 CPU 시간"
"Memory for each case, in place of the problem's": "문제의 제한 대신 쓸 케이스별 메모리"
"Speak Korean or English": "한국어나 영어로 표시합니다"
"Write the report to FILE, or to standard output for -": "보고서를 FILE에 씁니다. -는 표준 출력입니다"
"How many programs to run at once (default: one for each core)": "동시에 실행할 프로그램 수 (기본값: 코어마다 하나)"
"How to confine programs (default: auto)": "프로그램을 격리하는 방식 (기본값: auto)"
"The solution to doubt": "의심스러운 풀이"
"A solution to trust, however slow. Without one, only crashes and time are found":
  "느려도 믿을 수 있는 풀이. 없으면 비정상 종료와 시간 초과만 찾습니다"
"For a program: a line of its input, as in 'n m', 'a[n]' or 'm: u v'. Repeat it":
  "프로그램 입력의 한 줄. 예: 'n m', 'a[n]', 'm: u v'. 여러 번 쓸 수 있습니다"
"A rule for the inputs, as in '1 <= a[i] <= 1000'. Repeat it":
  "입력의 규칙. 예: '1 <= a[i] <= 1000'. 여러 번 쓸 수 있습니다"
"The error allowed in real numbers, absolute or relative": "실수에 허용하는 절대 또는 상대 오차"
"How long to search (default: 10)": "탐색할 시간 (기본값: 10)"
"The seed of the search (default: 1)": "탐색의 시드 (기본값: 1)"
"Keep the counterexample as NAME.in and NAME.ans": "반례를 NAME.in과 NAME.ans로 저장합니다"
"FILE's language, where its name does not tell it": "이름으로 알 수 없을 때 FILE의 언어"
"A name or a path (default: the packages under this folder, else the built-in defaults)":
  "이름이나 경로 (기본값: 이 폴더 아래의 패키지, 없으면 기본 내장 문제)"
"List the verdicts and scores that differ from this report's": "이 보고서와 달라진 판정과 점수를 나열합니다"
"Fail if a solution cannot be run on this machine": "이 컴퓨터에서 실행할 수 없는 풀이가 있으면 실패로 봅니다"
"the model in full, the other accepted solutions sampled": "모범 풀이는 전수 검사, 다른 정답 풀이는 표본 검사"
"The class's submissions": "수강생들의 제출물"
"Names or paths (default: the built-in defaults)": "이름이나 경로 (기본값: 기본 내장 문제)"
"The class list, to show who sent nothing": "제출하지 않은 사람을 표시하기 위한 명단"
"Show who is taken to have sent what, and grade nothing": "누가 무엇을 냈다고 보는지만 보여 주고 채점하지 않습니다"
"Grade everything again": "모두 다시 채점합니다"
"Keep finished results here (default: in the cache folder)": "채점을 마친 결과를 여기에 보관합니다 (기본값: 캐시 폴더)"
"The language of files whose name does not tell it": "이름으로 알 수 없는 파일의 언어"
"Set out the problems and start the clock": "문제를 준비하고 시험을 시작합니다"
"Run the samples and your own cases": "예제와 직접 만든 케이스를 실행합니다"
"Be graded on the hidden tests": "숨은 테스트로 채점받습니다"
"Show the time left, the attempts and the best scores": "남은 시간, 제출 기록, 최고 점수를 보여 줍니다"
"End the session and show the review": "시험을 끝내고 결과를 보여 줍니다"
"Where to work": "작업할 폴더"
"How long the test lasts (default: 90)": "시험 시간 (기본값: 90)"
"The language of the starter code (default: python3)": "시작 코드의 언어 (기본값: python3)"
"A problem, or a solution's file (default: the one in this folder)": "문제나 풀이 파일 (기본값: 이 폴더의 것)"
"Also try this input": "이 입력도 시도합니다"
"Run again whenever you save": "저장할 때마다 다시 실행합니다"
"Write the list to FILE, or to standard output for -": "목록을 FILE에 씁니다. -는 표준 출력입니다"
"List the packages under this folder instead": "대신 이 폴더 아래의 패키지를 나열합니다"
"Draw a problem of each of these levels, as in 1,2,2,3": "이 레벨들의 문제를 하나씩 뽑습니다. 예: 1,2,2,3"
"Draw from the packages under this folder (default: the built-in ones)":
  "이 폴더 아래의 패키지에서 뽑습니다 (기본값: 내장 문제)"
"Make the same draw again": "같은 문제를 다시 뽑기 위한 시드"
"Print the starter code in this language instead": "대신 이 언어의 시작 코드를 출력합니다"
"Play a judge that changes its secret as you ask": "질문에 따라 답을 바꾸는 채점기와 겨룹니다"
"Play this case": "이 케이스로 해 봅니다"
"A new or empty folder": "새 폴더나 빈 폴더"
"The examples as a page has them, in a table or after labels; - for standard input":
  "페이지에 있는 그대로의 예제(표 또는 입력과 출력). -는 표준 입력입니다"
"A right solution, which is copied in": "복사해 넣을 정답 풀이"
"A BaekjoonHub folder or repository, a saved or pasted page, or - for standard input":
  "백준허브 폴더나 저장소, 저장하거나 붙여 넣은 페이지. -는 표준 입력입니다"
"The package, or for many problems the folder that holds them": "만들 패키지. 문제가 여럿이면 패키지들을 담을 폴더"
"Take problems from Competitive Companion until Ctrl-C, in place of SOURCE":
  "SOURCE 대신, Ctrl-C를 누를 때까지 Competitive Companion에서 문제를 받습니다"
"Listen on this port, rather than one that the extension knows": "확장 프로그램이 아는 포트 대신 이 포트에서 받습니다"
"An accepted solution, for one problem": "정답 풀이 (문제가 하나일 때)"
"The function's first line in any language, for one problem": "아무 언어로나 쓴 함수의 첫 줄 (문제가 하나일 때)"
"Make no hidden tests, which takes most of the time": "시간이 가장 많이 드는 숨은 테스트를 만들지 않습니다"
"A package's path (default: the packages under this folder)": "패키지의 경로 (기본값: 이 폴더 아래의 패키지)"
"The version to write (default: the package's own)": "내보낼 형식의 버전 (기본값: 패키지의 버전)"
"A report that --json wrote": "--json으로 쓴 보고서"
"Practise in the browser": "브라우저에서 연습합니다"
"Run one timed test for a group, in their browsers": "여러 사람이 각자의 브라우저로 치는 시험을 진행합니다"
"The folder of your sessions and problems, or one session (default: this folder)":
  "세션과 문제가 든 폴더, 또는 세션 하나 (기본값: 현재 폴더)"
"Listen on this port; 0 picks a free one": "이 포트에서 접속을 받습니다. 0이면 빈 포트를 고릅니다"
"Only print the address": "주소만 출력합니다"
"Where the test is kept. If one is there, it goes on": "시험을 저장할 폴더. 이미 있으면 이어서 진행합니다"
"Give each of these people a link, and let nobody else join": "이 명단의 사람마다 링크를 주고, 다른 사람은 받지 않습니다"
"Be reachable here, rather than only from this machine": "이 컴퓨터뿐 아니라 이 주소로도 접속을 받습니다"
"The address that participants open, if it is a name or a proxy's":
  "참가자가 여는 주소 (도메인 이름이나 프록시의 주소일 때)"
"(not tried: its recipe has no `starter`)": "(레시피에 `starter`가 없어 실행해 보지 않았습니다)"
"--only {} matches no solution. Give a glob such as 'accepted/*.py'.":
  "--only {}에 맞는 풀이가 없습니다. 'accepted/*.py' 같은 패턴을 주세요."
"It does not compile as Rust 2021, so it was built as Rust 2015.":
  "Rust 2021로는 컴파일되지 않아 Rust 2015 에디션으로 빌드했습니다."
"It does not compile as Rust 2021, so it was built as Rust 2018.":
  "Rust 2021로는 컴파일되지 않아 Rust 2018 에디션으로 빌드했습니다."
"It does not compile as Rust 2021, so it was built as Rust 2024.":
  "Rust 2021로는 컴파일되지 않아 Rust 2024 에디션으로 빌드했습니다."
"The self-test failed: {}. Check {}.": "자체 시험에 실패했습니다: {}. {}을(를) 확인하세요."
"The validator gave a score, which is not used: problem.yaml lacks `type: scoring`.":
  "검증기가 점수를 주었지만 problem.yaml에 `type: scoring`이 없어 쓰지 않았습니다."
"the checker gave no points": "검사기가 0점을 주었습니다"
"{}: its package was renamed to `main`.": "{}: 패키지 이름을 `main`으로 바꾸었습니다."
"The whole": "전체"
"`{}` is not a verdict. Use AC, WA, TLE, RTE or CE":
  "`{}`은(는) 판정이 아닙니다. AC, WA, TLE, RTE, CE 중에서 고르세요"
"in this package's format, what is not accepted as a whole earns nothing":
  "이 패키지 형식에서는 통째로 통과하지 못하면 점수가 없습니다"
"it has several sources, and none is called {}": "소스가 여러 개인데 {}이(가) 없습니다"
"it is all or nothing": "모두 맞아야 점수를 받습니다"
"it takes the highest": "가장 높은 점수를 씁니다"
"it takes the lowest": "가장 낮은 점수를 씁니다"
"it takes their average": "평균을 씁니다"
"optional": "선택"
"the answer itself is larger than the output limit of {} MiB. Raise `output` under `limits` in problem.yaml":
  "정답 자체가 출력 제한 {} MiB보다 큽니다. problem.yaml의 `limits`에서 `output`을 늘리세요"
"the package's own grader decides": "패키지의 채점기가 정합니다"
"the samples do not count": "예제는 점수에 들어가지 않습니다"
"there is no package under this folder, so the built-in problems are checked.":
  "이 폴더 아래에 패키지가 없어 내장 문제를 검사합니다."
"with both sorted, {}": "양쪽을 정렬해 비교하면 {}"
"{} is graded only as a program": "{}은(는) 프로그램으로만 채점합니다"
"{} is not available: {} is `{}`, and umpire needs {} or later. Install a newer one, and set {} to its path.":
  "{}을(를) 쓸 수 없습니다: {}의 버전은 `{}`인데 {} 이상이 필요합니다. 새 버전을 설치하고 {}에 그 경로를 지정하세요."
"{} scores {}, though its groups add up to {}: {}.":
  "{}의 점수는 {}점이지만 그룹 점수의 합은 {}점입니다: {}."
"{}, line {}: it is written for a site that supplies `package main`, so that was added.":
  "{} {}번째 줄: `package main` 선언을 넣어 주는 사이트용 코드여서 그 선언을 추가했습니다."
"{}, line {}: it is written for a site that supplies `struct Solution`, so that was added.":
  "{} {}번째 줄: `struct Solution` 선언을 넣어 주는 사이트용 코드여서 그 선언을 추가했습니다."
"{}: this leads out of the package and its git repository. Replace it by a copy of the file.":
  "{}: 패키지와 그 git 저장소 밖을 가리킵니다. 파일의 복사본으로 바꾸세요."
"{}: this link dangles, since there is no {}. Mend it or remove it.":
  "{}: 링크가 가리키는 {}이(가) 없습니다. 고치거나 지우세요."
"Run only the solutions or problems that match; may be repeated":
  "패턴에 맞는 풀이나 문제만 실행합니다. 여러 번 줄 수 있습니다"
"Fail if anything differs from the baseline": "기준 보고서와 다른 것이 있으면 실패합니다"
"Languages that --strict excuses": "--strict에서 없어도 봐 주는 언어"
"Run every solution that it can with this, such as pypy3 for Python":
  "이 언어로 돌릴 수 있는 풀이는 모두 이것으로 돌립니다 (예: 파이썬 풀이에 pypy3)"
"--gradescope is for one submission. If it has several files, give their folder.":
  "--gradescope는 제출물 하나에만 씁니다. 파일이 여러 개라면 그 폴더를 지정하세요."
"--json lists all {} pairs.": "{}쌍 전체는 --json에 있습니다."
"From raw scores to points": "원점수에서 최종 점수까지"
"More pairs, which --json lists:": "--json에 더 있는 쌍:"
"No two of the {} students' works are that similar.": "학생 {}명의 제출물 가운데 그만큼 비슷한 쌍이 없습니다."
"Similar work": "비슷한 제출물"
"Similar work, for a person to read. It changes no score.":
  "비슷한 제출물입니다. 사람이 읽고 판단할 자료이며 점수는 바뀌지 않습니다."
"Smallest counterexample": "가장 작은 반례"
"Smallest test failed: {}": "틀린 테스트 중 가장 작은 것: {}"
"Tests that all of them fail:": "모두가 틀린 테스트:"
"What the class got wrong": "학생들이 틀린 것"
"`{}` is not among the problems. Use one of: {}.": "`{}`은(는) 채점할 문제가 아닙니다. 다음 중 하나를 쓰세요: {}."
"adjustments": "조정"
"both answered": "두 사람의 답"
"by hand": "직접 입력"
"cannot be read as a {} archive ({})": "{} 파일로 읽을 수 없습니다({})"
"group of {}": "{}명 묶음"
"has no highest score, so it cannot be weighed. Leave out `weights`.":
  "만점이 없어 배점을 정할 수 없습니다. `weights`를 빼세요."
"in both": "양쪽에 있음"
"in both, and in most of the class": "양쪽에 있지만 대부분의 학생도 씀"
"is `{}`. Write it as 2026-03-02 23:59, or 2026-03-02 23:59 +09:00.":
  "`{}`입니다. 2026-03-02 23:59 또는 2026-03-02 23:59 +09:00처럼 쓰세요."
"is `{}`. Write it as a share from 0% to 100%.": "`{}`입니다. 0%부터 100%까지의 비율로 쓰세요."
"is not 1, the only format that this umpire reads. Upgrade, or mend it.":
  "이 umpire는 형식 1만 읽습니다. 업그레이드하거나 값을 고치세요."
"is not a known key. Use one of: {}.": "알 수 없는 키입니다. 다음 중 하나를 쓰세요: {}."
"late": "지각"
"needs either `until` or `days`. Give one.": "`until`과 `days` 중 하나만 적으세요."
"no file is called `{}`. Use a name that --dry-run shows.":
  "이름이 `{}`인 파일이 없습니다. --dry-run에 나오는 이름을 쓰세요."
"nobody in the class is called `{}`. Use a name or an id that --dry-run shows.":
  "이름이 `{}`인 학생이 없습니다. --dry-run에 나오는 이름이나 학번을 쓰세요."
"raw": "원점수"
"same rare wrong answers": "똑같은 드문 오답"
"the same rare wrong answers: {}": "똑같은 드문 오답: {}개"
"ungraded": "미채점"
"{} students fail {} alike": "학생 {}명이 {}에서 똑같이 틀렸습니다"
"{}: --{} and --{} cannot both go there. Give each a file of its own.":
  "{}: --{}, --{}의 출력을 한곳에 쓸 수 없습니다. 각각 다른 파일을 지정하세요."
"{}: it is not clear whether the maximum is in: {}. Give the file as the site exports it.":
  "{}: 다음 열에 최고 점수가 있는지 분명하지 않습니다: {}. 사이트에서 내보낸 파일을 그대로 주세요."
"{}: has no column that takes points. Make the assignment one with points, and export it again.":
  "{}: 점수를 적을 열이 없습니다. 과제를 점수 방식으로 바꾸고 다시 내보내세요."
"{}: is neither Moodle's grading worksheet nor Canvas's gradebook. Give the file as the site exports it.":
  "{}: Moodle 채점 워크시트도 Canvas 성적표도 아닙니다. 사이트에서 내보낸 파일을 그대로 지정하세요."
"{}: it is not clear which column takes the grades. Give --column with one of: {}":
  "{}: 어느 열에 성적을 적을지 알 수 없습니다. --column에 다음 중 하나를 지정하세요: {}"
"{}: read as {}": "{}: {} 형식으로 읽었습니다"
"{}: {} grades filled in.": "{}: 성적 {}개를 적었습니다."
"Layouts: STUDENT/PROBLEM.ext, PROBLEM/STUDENT.ext, STUDENT_PROBLEM.ext,":
  "폴더 구성: STUDENT/PROBLEM.ext, PROBLEM/STUDENT.ext, STUDENT_PROBLEM.ext,"
"Write a page for each student here, or in a .zip for Moodle":
  "학생별 결과 페이지를 여기에, 또는 Moodle용 .zip으로 씁니다"
"The rules: weights, a deadline, attempts, scores by hand": "채점 규칙: 배점, 마감, 재제출, 직접 입력한 점수"
"Write a copy of Moodle's or Canvas's sheet, with the grades": "Moodle이나 Canvas 성적표의 사본에 성적을 적습니다"
"The assignment to fill, where the sheet has several": "성적표에 과제가 여럿일 때 성적을 적을 과제"
"Code that everyone was given, which is no sign of copying": "모두에게 나눠 준 코드. 베낀 흔적으로 치지 않습니다"
"Find work in a class that may be copied": "베꼈을 수 있는 제출물을 찾습니다"
"The problems' names, to tell a student's files apart": "학생의 파일을 구분할 문제 이름"
"The lowest similarity to list, from 0 to 1 (default: 0.5)": "보여 줄 최소 유사도, 0부터 1까지 (기본값: 0.5)"
"The class list, to show students by their names": "학생을 이름으로 보여 줄 명단"
"Write Gradescope's results.json": "Gradescope의 results.json을 씁니다"
"--nats: this is not a server's address. Write it as nats://HOST:4222 or tls://HOST:4222.": "--nats: 서버 주소가 아닙니다. nats://HOST:4222 또는 tls://HOST:4222 형식으로 적으세요."
"A worker runs other people's programs, so it needs the sandbox. Leave out --isolation none.": "워커는 남의 프로그램을 실행하므로 샌드박스가 필요합니다. --isolation none을 빼세요."
"Check --nats-ca, and that the certificate is for this host.": "--nats-ca가 맞는지, 인증서가 이 호스트의 것인지 확인하세요."
"Check the address, any certificate, and that `nats-server -js` runs there.": "주소와 인증서, 그리고 그곳에서 `nats-server -js`가 실행 중인지 확인하세요."
"Check the login in UMPIRE_NATS_LOGIN, or --nats-credentials.": "UMPIRE_NATS_LOGIN의 로그인 정보나 --nats-credentials를 확인하세요."
"Set up TLS on the server.": "서버에 TLS를 설정하세요."
"`{}` fits the files of {} senders. Give the whole name that --dry-run shows.": "`{}`에 맞는 파일을 낸 사람이 {}명입니다. --dry-run이 보여 주는 전체 이름을 적으세요."
"a file is not on the server": "서버에 파일이 없습니다"
"a file of over {} MiB cannot be sent. Leave out --nats.": "{} MiB가 넘는 파일은 보낼 수 없습니다. --nats를 빼세요."
"a file on the server is damaged": "서버의 파일이 손상되었습니다"
"a job could not be run: {}": "작업을 실행하지 못했습니다: {}"
"a job was sent {} times with no result: {}": "작업을 {}번 보냈지만 결과가 없습니다: {}"
"a job's files come to more than {} MiB": "한 작업의 파일이 모두 {} MiB를 넘습니다"
"a message from umpire {} reached umpire {}. Install the same version on every machine.": "umpire {}의 메시지가 umpire {}에 도착했습니다. 모든 컴퓨터에 같은 버전을 설치하세요."
"a reply could not be sent: {}": "응답을 보내지 못했습니다: {}"
"a worker died or froze while it had a job. The job is sent again.": "작업을 맡은 워커가 죽거나 멈췄습니다. 작업을 다시 보냅니다."
"another worker let its lease run out": "다른 워커가 기한 안에 응답하지 않았습니다"
"cannot connect to {}: {}. {}": "{}에 연결할 수 없습니다: {}. {}"
"no one worker has all of {}. Install them on one, and start that again.": "다음을 모두 갖춘 워커가 없습니다: {}. 한 워커에 모두 설치하고 다시 시작하세요."
"no worker has {}. Install it on one, and start that again.": "{} 도구가 있는 워커가 없습니다. 한 워커에 설치하고 다시 시작하세요."
"no worker of this version answers. Start one with `umpire worker --nats {}`.": "응답하는 같은 버전의 워커가 없습니다. `umpire worker --nats {}` 명령으로 시작하세요."
"no worker with {} answers any more. Start one, and run this again.": "{} 도구가 있는 워커가 더는 응답하지 않습니다. 워커를 시작하고 다시 실행하세요."
"the server lost it": "서버가 작업을 잃어버렸습니다"
"the worker {} gets no jobs, since it runs umpire {} and this is {}. Install the same version.": "워커 {}에는 작업을 보내지 않습니다. 그쪽은 umpire {}, 이쪽은 {}입니다. 같은 버전을 설치하세요."
"the worker {} is {} times as fast as {}, so a verdict near the time limit may depend on which runs it.": "워커 {0}의 속도가 {2}의 {1}배이므로, 시간 제한에 가까운 판정은 어느 쪽에서 실행하느냐에 따라 달라질 수 있습니다."
"the worker {}: {}": "워커 {}: {}"
"the workers that can run a job have gone. Waiting for one to come back.": "작업을 실행할 수 있는 워커가 사라졌습니다. 돌아오기를 기다립니다."
"this worker stood still for longer than its lease, so it gave a job back.": "이 워커가 기한보다 오래 멈춰 있었으므로 작업을 돌려보냈습니다."
"{} cannot be reached": "{}에 닿을 수 없습니다"
"{} cannot be reached. Waiting for it to come back.": "{}에 닿을 수 없습니다. 돌아오기를 기다립니다."
"{} has closed the connection: {}": "{} 서버가 연결을 끊었습니다: {}"
"{} has no JetStream. Start the server with `nats-server -js`.": "{}에 JetStream이 없습니다. 서버를 `nats-server -js`로 시작하세요."
"{} has the score for {}.": "{} 열에 {} 점수를 넣었습니다."
"{} has the total.": "{} 열에 총점을 넣었습니다."
"{} is back.": "{}에 다시 연결되었습니다."
"{} workers died or froze while they had one job, so it is not sent again.": "한 작업을 맡은 워커 {}대가 죽거나 멈췄으므로 더는 보내지 않습니다."
"{}: cannot be used: {}. Give a file in PEM format.": "{}: 쓸 수 없습니다: {}. PEM 형식의 파일을 지정하세요."
"{}: {} at a time, with {}, at {} of the best speed": "{}: 한 번에 {}개, 격리 {}, 가장 빠른 워커의 {}배 속도"
"Run other machines' jobs, from a NATS server": "NATS 서버에서 다른 컴퓨터의 작업을 받아 실행합니다"
"Run the programs on the workers of this NATS server": "이 NATS 서버의 워커에서 프로그램을 실행합니다"
"List the workers of this NATS server instead": "대신 이 NATS 서버의 워커를 나열합니다"
"The NATS server to take jobs from": "작업을 받아 올 NATS 서버"
"A user's .creds file for that server": "그 서버에 쓸 사용자의 .creds 파일"
"The authority that signed the server's certificate": "서버 인증서에 서명한 인증 기관의 인증서"
"A certificate to show to the server": "서버에 제시할 인증서"
"That certificate's private key": "그 인증서의 개인 키"
"What reports call this worker (default: the host's name)": "보고서에 적힐 이 워커의 이름 (기본값: 호스트 이름)"
"After this long a silence, its jobs go to others (default: 15)": "이만큼 응답이 없으면 작업이 다른 워커로 넘어갑니다 (기본값: 15)"
"{} takes jobs from {}, {} at a time.": "워커 {}: {}에서 작업을 한 번에 {}개까지 받습니다."
"A server's address must follow --nats.": "서버 주소는 --nats 뒤에 적어야 합니다."
"{} no longer works on this machine: {}": "이 컴퓨터에서 {} 도구가 더는 동작하지 않습니다: {}"
"{}: holds no user's key. Give a .creds file.": "{}: 사용자 키가 없습니다. .creds 파일을 지정하세요."
"{} has no room left. Give its JetStream more, or wait an hour for old files to expire.": "{}에 남은 공간이 없습니다. JetStream 용량을 늘리거나, 옛 파일이 만료되도록 한 시간 기다리세요."
"{} takes only very small messages. Raise its `max_payload`.": "{} 서버가 받는 메시지가 너무 작습니다. `max_payload`를 늘리세요."
"its worker has stopped": "워커가 멈췄습니다"
"the worker {} has `{}`, but others have `{}`. So that all are graded alike, one version runs every job in that language.": "워커 {}의 도구는 `{}`, 다른 워커의 도구는 `{}`입니다. 모두 같은 조건으로 채점하도록 그 언어의 작업은 한 버전으로만 실행합니다."
"--encoding: `{}` is unknown. Give a name such as CP949, CP1252 or GBK.":
  "--encoding: `{}`은(는) 모르는 인코딩입니다. CP949, CP1252, GBK 같은 이름을 주세요."
"--nats: with neither TLS nor a login, anyone who can reach {} could read the code and the hidden tests. Use tls://, or set UMPIRE_NATS_LOGIN; on a network of your own, add --nats-plain-text.":
  "--nats: TLS도 로그인도 없으면 {}에 닿는 누구나 코드와 숨은 테스트를 읽을 수 있습니다. tls://를 쓰거나 UMPIRE_NATS_LOGIN을 설정하세요. 혼자 쓰는 네트워크라면 --nats-plain-text를 붙이세요."
"--roster: a spreadsheet has rounded its ids, as in `{}`, so `{}` cannot be found in it. Export it again, or format that column as text before saving.":
  "--roster: 스프레드시트가 학번을 `{}`처럼 반올림해서 `{}`을(를) 찾을 수 없습니다. 다시 내려받거나, 그 열을 텍스트 서식으로 바꾼 뒤 저장하세요."
"--roster: it is not clear which {} has which link. Write those who have one as before: {}. Give the others names of their own.":
  "--roster: 어느 {}이(가) 어느 링크의 주인인지 알 수 없습니다. 링크가 있는 사람은 전처럼 적으세요: {}. 나머지는 서로 다른 이름으로 적으세요."
"--url: `{}` would send links and code unencrypted. Write it with https://, or add --plain-text.":
  "--url: `{}`은(는) 링크와 코드를 암호화하지 않고 보냅니다. https://로 적거나 --plain-text를 붙이세요."
"Browsers will warn of its certificate, which umpire made. Have people check its SHA-256 fingerprint:":
  "인증서는 umpire가 만든 것이라 브라우저가 경고합니다. 참가자에게 SHA-256 지문을 확인하게 하세요:"
"Difference {}": "차이 {}"
"Each of the {} inputs passed once. That is no proof.": "입력 {}개를 한 번씩 통과했습니다. 증명은 아닙니다."
"Every test that the rules give is in doubt. Mend the solution, or tighten the rules.":
  "규칙으로 만든 테스트가 모두 의심스럽습니다. 풀이를 고치거나 규칙을 더 좁히세요."
"Found a difference to look at. It gives no verdict.": "살펴볼 차이를 찾았습니다. 판정에는 넣지 않습니다."
"If that answer is wrong, take the test out:": "그 답이 틀렸다면 테스트를 빼세요:"
"It is no longer a test, and is kept as {}.": "테스트에서 빼고 {}에 보관했습니다."
"Mend the wrong one, or move it out of accepted/.": "틀린 쪽을 고치거나 accepted/에서 옮기세요."
"The expected answer rests on one solution, which nothing has confirmed.":
  "기댓값은 검증되지 않은 풀이 하나에서 나온 것입니다."
"The failed test's answer rests on one solution, which nothing has confirmed.":
  "실패한 테스트의 답은 검증되지 않은 풀이 하나에서 나온 것입니다."
"The function does not say how long its array is, so items past the answer's length were not checked.":
  "함수가 배열의 길이를 알려 주지 않으므로 정답의 길이를 넘는 원소는 확인하지 못했습니다."
"The input may break these constraints, which no rule stands for:":
  "입력이 규칙으로 옮기지 못한 다음 제한을 어길 수 있습니다:"
"The input or its answer is in doubt: {}": "입력이나 그 답이 의심스럽습니다: {}"
"The solution draws by chance or reads a clock, so another run may differ.":
  "풀이가 난수나 시계를 쓰므로 다시 실행하면 결과가 다를 수 있습니다."
"The solution goes through a set or a hash map, whose order may differ in another run.":
  "풀이가 집합이나 해시 맵을 순회하는데, 그 순서는 실행마다 다를 수 있습니다."
"The solution may keep state that loading it anew does not clear.":
  "풀이가 새로 불러와도 지워지지 않는 상태를 남길 수 있습니다."
"The statement allows several answers, so this one may be right too.":
  "문제가 여러 답을 허용하므로 이 답도 맞을 수 있습니다."
"The statement allows several answers, so this one may be right too. To judge it, add an output validator; if there is only one answer, put `answers: one` in umpire.yaml.":
  "문제가 여러 답을 허용하므로 이 답도 맞을 수 있습니다. 채점하려면 출력 검사기를 넣으세요. 답이 하나뿐이라면 umpire.yaml에 `answers: one`을 적으세요."
"This test is not UTF-8, and was used byte for byte. If it is text in another encoding, name that with --encoding.":
  "이 테스트는 UTF-8이 아니어서 바이트 그대로 썼습니다. 다른 인코딩의 글이라면 --encoding으로 알려 주세요."
"a checked build of {} reports: {}": "{}을(를) 검사용으로 빌드해 실행한 결과: {}"
"is only for a program that reads one input. Leave it out": "입력 하나를 읽는 프로그램에만 씁니다. 빼세요"
"it has no README with a statement": "문제 설명이 든 README가 없습니다"
"its file `{}` has no plain name": "파일 `{}`의 이름이 평범하지 않습니다"
"lists students, so the class list is needed. Give it with --roster.":
  "학생을 나열하므로 명단이 필요합니다. --roster로 주세요."
"must be a plain name, such as input.txt": "input.txt 같은 평범한 이름이어야 합니다"
"on the examples alone": "예제만으로 채점"
"static validators are not supported, so no grade would be right. Take the key out to grade without it":
  "정적 검사기는 지원하지 않아 올바른 점수를 낼 수 없습니다. 그것 없이 채점하려면 이 키를 빼세요"
"{} and {} do not agree: {}": "{}과(와) {}의 결과가 다릅니다: {}"
"{} inputs on which the model fails were passed over.": "모범 풀이가 실패하는 입력 {}개는 건너뛰었습니다."
"{} tests were left out, since their answers are in doubt.": "답이 의심스러운 테스트 {}개를 뺐습니다."
"{}: `{}` may be an example or a row of totals. Put it in quotes, or take the row out.":
  "{}: `{}`이(가) 예제인지 합계 행인지 알 수 없습니다. 따옴표로 감싸거나 그 행을 빼세요."
"{}: cannot be used: {}. Give a certificate and its own key, in PEM format.":
  "{}: 쓸 수 없습니다: {}. PEM 형식의 인증서와 그 키를 주세요."
"{}: it has no hidden case called `{}`. Give the name that `umpire grade` shows.":
  "{}: `{}`(이)라는 숨은 테스트가 없습니다. `umpire grade`가 보여 주는 이름을 주세요."
"{}: it is not UTF-8, and its encoding is in doubt. Name that with --encoding, or save it as UTF-8.":
  "{}: UTF-8이 아니고 인코딩도 분명하지 않습니다. --encoding으로 알려 주거나 UTF-8로 저장하세요."
"{}: it is written for a site that supplies the usual imports, so those were added.":
  "{}: 흔한 import를 넣어 주는 사이트용 코드여서 그것들을 추가했습니다."
"{}: its stream {} was made without allow_direct. Turn that on, or delete the stream.":
  "{}: 스트림 {}이(가) allow_direct 없이 만들어졌습니다. 그 설정을 켜거나 스트림을 지우세요."
"{}: only a package folder of your own can be changed. Make one with `umpire export`.":
  "{}: 자신의 패키지 폴더만 바꿀 수 있습니다. `umpire export`로 만드세요."
"{}: the model fails on every input that the rules give. Mend one or the other.":
  "{}: 규칙으로 만든 모든 입력에서 모범 풀이가 실패합니다. 둘 중 하나를 고치세요."
"Use TLS on loopback too": "루프백에서도 TLS를 씁니다"
"A certificate, in place of one that umpire makes": "umpire가 만드는 것 대신 쓸 인증서"
"Use no TLS, as behind a proxy that adds it": "TLS를 쓰지 않습니다. 프록시가 맡을 때 씁니다"
"Use a server that has neither TLS nor a login": "TLS도 로그인도 없는 서버를 씁니다"
"The encoding of text that is not Unicode": "유니코드가 아닌 글의 인코딩"
"Take a test whose answer is in doubt out of a package": "답이 의심스러운 테스트를 패키지에서 뺍니다"
"A package's path": "패키지의 경로"
"A hidden case, as a report names it": "숨은 테스트. 보고서에 나오는 이름대로 적습니다"
"{}: a lower score is better in it, so its scores cannot be ranked or added up. Use `umpire grade`.":
  "{}: 점수가 낮을수록 좋은 문제라서 순위를 매기거나 합산할 수 없습니다. `umpire grade`를 쓰세요."
"the output is UTF-8 and the answer is not, so they cannot be compared. Name the answer's encoding with --encoding":
  "출력은 UTF-8인데 정답은 아니어서 비교할 수 없습니다. 정답의 인코딩을 --encoding으로 알려 주세요"
"The function or the class, as in 'int solution(int[] a, TreeNode root)'":
  "함수 또는 클래스. 예: 'int solution(int[] a, TreeNode root)'"
"For a void function: the parameter that it changes (default: the first that can be)":
  "void 함수가 바꾸는 매개변수 (기본값: 바꿀 수 있는 첫 매개변수)"
"The answer's items may be in any order: only the outer ones (default), or all":
  "답의 원소 순서를 따지지 않습니다: 바깥 배열만(outer, 기본값) 또는 전부(all)"
"It leaves its answer in `{}`.": "답은 `{}`에 남깁니다."
"Write `{}`.": "`{}`을(를) 작성하세요."
"`{}` is no method of the class": "`{}`은(는) 이 클래스의 메서드가 아닙니다"
"`{}` is not a type. Use int, long, double, bool, char, string, ListNode or TreeNode, with [] for each level of array":
  "`{}`은(는) 타입이 아닙니다. int, long, double, bool, char, string, ListNode, TreeNode를 쓰고 배열은 차원마다 []를 붙이세요"
"`{}` returns a value, so that is its result. To judge it by `{}`, make it void.":
  "`{}`은(는) 값을 반환하므로 그 값이 결과입니다. `{}`(으)로 채점하려면 void로 바꾸세요."
"`{}` returns nothing, and its signature has no array, list or tree to judge it by. Give it a result.":
  "`{}`은(는) 반환값이 없고 시그니처에 채점할 배열, 리스트, 트리도 없습니다. 반환 타입을 지정하세요."
"a class is judged by what its calls return. Leave out {}.": "클래스는 각 호출의 반환값으로 채점합니다. {}을(를) 빼세요."
"a dialogue cannot have the type {}. Use a value or an array":
  "대화형 문제에는 {} 타입을 쓸 수 없습니다. 값이나 배열을 쓰세요"
"call {} is {}, which is no method of the class": "{}번째 호출 {}은(는) 이 클래스의 메서드가 아닙니다"
"call {} needs an array of {} argument(s), for `{}`": "{}번째 호출에는 인자 {}개의 배열이 필요합니다: `{}`"
"call {}: {}": "{}번째 호출: {}"
"cannot stand beside `function`. Leave one out": "`function`과 함께 쓸 수 없습니다. 하나를 빼세요"
"count() belongs in a rule for one method, as in `pop: count(push) > count(pop)`":
  "count()는 `pop: count(push) > count(pop)`처럼 한 메서드의 규칙에만 쓸 수 있습니다"
"in call {}, {} must be {}, written as JSON": "{}번째 호출의 {}은(는) JSON으로 쓴 {} 값이어야 합니다"
"is only for a problem that has one input. Leave it out": "입력이 하나인 문제에만 쓸 수 있습니다. 빼세요"
"it needs two JSON arrays of one length, on two lines: the calls, and the arguments of each":
  "길이가 같은 JSON 배열 두 줄이 필요합니다. 첫 줄은 호출, 둘째 줄은 각 호출의 인자입니다"
"its examples give `{}` as something other than a whole {}, and umpire cannot pass that.":
  "예제의 `{}` 값이 온전한 {} 형태가 아니어서 umpire가 넘겨줄 수 없습니다."
"its first call must be {}": "첫 호출은 {}이어야 합니다"
"needs at least one entry in `methods`": "`methods`에 항목이 하나 이상 있어야 합니다"
"the result is {}, which is no array. Leave out --any-order.":
  "결과 타입 {}은(는) 배열이 아닙니다. --any-order를 빼세요."
"the signature cannot be read at `{}`. Write a class like `{}`.":
  "시그니처의 `{}` 부분을 읽을 수 없습니다. 클래스는 `{}`처럼 쓰세요."
"the signature has `{}` where a type and a name belong. Types are int, long, double, bool, char, string, ListNode, TreeNode and arrays of them, as in `int[] solution(int[] a, string s)`.":
  "시그니처에서 타입과 이름이 올 자리에 `{}`이(가) 있습니다. 타입은 int, long, double, bool, char, string, ListNode, TreeNode와 그 배열이며 `int[] solution(int[] a, string s)`처럼 씁니다."
"the signature has no array, list or tree called `{}`. Name one that it has.":
  "시그니처에 `{}`(이)라는 배열, 리스트, 트리가 없습니다. 있는 이름을 지정하세요."
"there is no class `{}` with these methods": "이 메서드들을 가진 `{}` 클래스가 없습니다"
"this is of another method. Write the rules apart": "다른 메서드의 값입니다. 규칙을 나누어 쓰세요"
"{}() takes one tree": "{}()에는 트리 하나를 주세요"
"{}: an example of a class is three arrays of one length: the calls, their arguments, and their results, which start with null.":
  "{}: 클래스의 예제는 길이가 같은 배열 셋입니다. 호출, 인자, 그리고 null로 시작하는 결과입니다."
"{}: its examples call no method of the class.": "{}: 예제가 클래스의 메서드를 하나도 호출하지 않습니다."
"{}: its site judges both the result and an argument that the function changes, but umpire judges only one.":
  "{}: 이 사이트는 반환값과 함수가 바꾼 인자를 함께 채점하지만 umpire는 하나만 채점합니다."
"{}: the call {}({}) does not fit `{}`. Mend one or the other.":
  "{}: 호출 {}({})이(가) `{}`에 맞지 않습니다. 둘 중 하나를 고치세요."
"The accepted solution gives an example's answer in another order, so any order is taken. If the order counts, delete `answers` in umpire.yaml.":
  "통과한 풀이가 예제의 답을 다른 순서로 내므로 순서를 따지지 않습니다. 순서가 중요하다면 umpire.yaml의 `answers`를 지우세요."
"its examples give {}, and no function of its code takes just those. --signature can name one.":
  "예제는 {}을(를) 주는데, 코드에는 그것만 받는 함수가 없습니다. --signature로 지정할 수 있습니다."
"Samples": "예제"
"Hidden tests": "숨은 테스트"
"This is the judge's fault, not yours": "풀이가 아니라 채점기의 문제입니다"
"The compiler says": "컴파일러 메시지"
"Inputs by {}": "{}별 입력 수"
"Limit: {}": "제한: {}"
"Time in ms against input size": "입력 크기에 따른 시간(ms)"
"items in the input (log scale)": "입력의 항목 수(로그 눈금)"
"largest number in the input (log scale)": "입력에서 가장 큰 수(로그 눈금)"
"This installs one: `{}`": "설치 명령: `{}`"
"--only {}: the backup has no submission to that problem. Give numbers such as 1920,2748.":
  "--only {}: 백업에 이 문제의 제출이 없습니다. 1920,2748처럼 번호를 주세요."
"And {} more. Find one with --search, --tag, --level or --status.":
  "{}개가 더 있습니다. --search, --tag, --level, --status로 찾으세요."
"Indexing": "색인 중"
"It has no validator, so nothing has checked that its inputs are valid.":
  "입력 검증기가 없어서 입력이 올바른지 확인하지 못했습니다."
"Making the tests of {}. They are kept for next time.": "{}의 테스트를 만드는 중입니다. 다음부터는 만든 것을 다시 씁니다."
"No model solution works here, so no hidden test could be answered. That is no fault of yours.":
  "이 컴퓨터에서 동작하는 모범 풀이가 없어 숨은 테스트의 답을 만들지 못했습니다. 풀이의 잘못이 아닙니다."
"No problem matches.": "조건에 맞는 문제가 없습니다."
"Replay": "다시 채점"
"The library does not have testcase-ac, so there are only examples to grade on. Add it with `umpire library add`.":
  "라이브러리에 testcase-ac가 없어 예제로만 채점합니다. `umpire library add`로 추가하세요."
"The library is empty. Add a folder with `umpire library add FOLDER`.":
  "라이브러리가 비어 있습니다. `umpire library add FOLDER`로 폴더를 추가하세요."
"The site's verdicts, and ours": "사이트의 판정과 umpire의 판정"
"The tests that it passed are small, so it may still be too slow for the site.":
  "통과한 테스트가 모두 작아서 사이트에서는 시간 초과일 수 있습니다."
"What has been graded is kept. Run the same command to go on.":
  "채점한 결과는 저장했습니다. 같은 명령을 다시 실행하면 이어서 합니다."
"Without its validator, no input but the examples can be trusted.":
  "입력 검증기가 없으면 예제 말고는 믿을 수 있는 입력이 없습니다."
"Your submissions to the site": "사이트에 제출했던 기록"
"fails on `{}`": "틀리는 입력 `{}`"
"folder": "폴더"
"here": "여기"
"it is of the kind {}, and its page does not have the site's judge":
  "{} 문제이고 페이지에는 사이트의 채점기가 없습니다"
"it was sent to another problem, {}, perhaps in a contest": "다른 문제({})에 낸 제출입니다. 대회 제출일 수 있습니다"
"must be [factor, extra], such as [3, 2]": "[3, 2]처럼 [배수, 추가분]이어야 합니다"
"must be a map with a title and the limits. Mend it": "제목과 제한이 든 맵이어야 합니다. 고쳐 주세요"
"no longer there": "폴더가 없어짐"
"on small tests alone": "작은 테스트만으로 채점"
"on the input `{}`, {}": "입력 `{}`에서 {}"
"problems": "문제 수"
"site": "사이트"
"solved": "맞음"
"status": "상태"
"submission": "제출"
"tags": "태그"
"the backup does not have its source": "백업에 소스가 없습니다"
"the backup's record of it is missing or damaged": "백업의 제출 기록이 없거나 손상되었습니다"
"{} does not build here, and is left out: {}": "{}: 이 컴퓨터에서 빌드되지 않아 뺐습니다: {}"
"{} fails on {} of the inputs, which are left out.": "{}: 입력 {}개에서 실패해서 그 입력은 뺐습니다."
"{} fails the problem's own examples, and is left out: {}": "{}: 문제의 예제를 통과하지 못해 뺐습니다: {}"
"{} gets {} on it too": "{}도 이 테스트에서 {}입니다"
"{} in doubt": "{}개는 의심스러워 제외"
"{} is no longer in the library. Its files are untouched.": "{}: 라이브러리에서 뺐습니다. 파일은 그대로입니다."
"{} is not installed. See `umpire doctor`.": "{}: 설치되어 있지 않습니다. `umpire doctor`를 보세요."
"{} more folders could not be read in full.": "다 읽지 못한 폴더가 {}개 더 있습니다."
"{} of {} inputs are left out, since the generator failed or the validator rejects them.":
  "생성기가 실패했거나 검증기가 거부해서 입력 {}개를 뺐습니다(전체 {}개)."
"{} submissions, {} of them from the journal.": "제출 {}개, 그중 {}개는 저널에서 가져왔습니다."
"{} tests that it does not pass are in doubt, and do not count.":
  "통과하지 못한 테스트 {}개는 테스트 자체가 의심스러워 채점에서 뺐습니다."
"{}: cannot be judged, since {}.": "{}: 채점할 수 없습니다. {}."
"{}: is cut short or damaged. Copy it from the backup again.":
  "{}: 파일이 잘렸거나 손상되었습니다. 백업에서 다시 복사하세요."
"{}: is damaged. Delete it, and add your folders again with `umpire library add`.":
  "{}: 손상되었습니다. 이 파일을 지우고 `umpire library add`로 폴더를 다시 추가하세요."
"{}: is no boj-vault backup. Give the folder that has submissions/, or output/ with that in it.":
  "{}: boj-vault 백업이 아닙니다. submissions/나 output/submissions/가 든 폴더를 주세요."
"{}: is not a folder. Unpack it if it is an archive.": "{}: 폴더가 아닙니다. 압축 파일이면 먼저 푸세요."
"{}: is not in the library. `umpire library list` shows what is.":
  "{}: 라이브러리에 없습니다. `umpire library list`로 목록을 보세요."
"{}: it has no submissions. Make the backup again, with them.":
  "{}: 제출 기록이 없습니다. 제출을 포함한 백업을 주세요."
"{}: its path is not UTF-8. Rename the folder.": "{}: 경로가 UTF-8이 아닙니다. 폴더 이름을 바꾸세요."
"{}: its tests have not been made. Name it in `umpire grade` or `umpire export`.":
  "{}: 테스트가 아직 없습니다. `umpire grade`나 `umpire export`에 이 폴더를 주세요."
"{}: no folder of the library has it. `umpire problems --search TEXT` shows what they have.":
  "{}: 라이브러리에 없는 문제입니다. `umpire problems --search TEXT`로 찾아보세요."
"{}: no problem was found in it. Give testcase-ac, a boj-vault backup, a BaekjoonHub or LeetHub repository, or a folder of packages.":
  "{}: 문제를 찾지 못했습니다. testcase-ac, boj-vault 백업, 백준허브나 LeetHub 저장소, 패키지 폴더를 주세요."
"{}: no test could be made.": "{}: 테스트를 하나도 만들지 못했습니다."
"{}: the library has no examples or tests for it. Add testcase-ac, or a backup that has its page.":
  "{}: 라이브러리에 예제도 테스트도 없습니다. testcase-ac나 이 문제의 페이지가 든 백업을 추가하세요."
"{}: the library has {}. Name one of them.": "{}: 라이브러리에 여러 개가 있습니다({}). 하나를 골라 주세요."
"{}: the library is empty. Add a folder that has this problem with `umpire library add FOLDER`.":
  "{}: 라이브러리가 비어 있습니다. 이 문제가 든 폴더를 `umpire library add FOLDER`로 추가하세요."
"{}: this folder of the library is no longer there. Put it back, or run `umpire library remove` on it and add its new place.":
  "{}: 라이브러리의 이 폴더가 없어졌습니다. 제자리에 돌려놓거나, `umpire library remove`로 뺀 뒤 새 위치를 추가하세요."
"{}, line {}: a name was changed, since the C library has one like it on this machine.":
  "{}, {}번째 줄: 이 컴퓨터의 C 라이브러리에 같은 이름이 있어 이름을 바꿨습니다."
"Keep folders of problems, so that SITE:NUMBER names one": "문제 폴더를 등록해서 SITE:NUMBER로 부를 수 있게 합니다"
"Index folders where they are": "폴더를 제자리에서 색인합니다"
"List the folders of the library": "라이브러리의 폴더를 보여 줍니다"
"Take a folder out of the library": "라이브러리에서 폴더를 뺍니다"
"testcase-ac, a backup, a repository of solutions, or packages":
  "testcase-ac, 백업, 풀이 저장소 또는 패키지 폴더"
"A folder of the library": "라이브러리에 든 폴더"
"Grade a Baekjoon backup's submissions again, beside the site's verdicts":
  "백준 백업의 제출을 다시 채점해 사이트의 판정과 비교합니다"
"A boj-vault backup": "boj-vault 백업"
"Only the submissions to these problems": "이 문제들의 제출만"
"Only N submissions, chosen by the seed": "시드로 고른 제출 N개만"
"Only those with this number, or with this in their title": "번호가 같거나 제목에 이 말이 든 문제만"
"Only those with this tag": "이 태그가 붙은 문제만"
"Only those of this level: 7, 'Silver IV', silver": "이 난이도의 문제만: 7, 'Silver IV', silver"
"Only those that you have got this far with": "풀이 상태가 이와 같은 문제만"
"List the built-in problems, and search the library": "내장 문제를 보여 주고 라이브러리를 검색합니다"
"A built-in problem's name, a package's path, or SITE:NUMBER": "내장 문제의 이름, 패키지 경로 또는 SITE:NUMBER"
"No accepted solution prints the example's output, so the example is left out.":
  "맞은 풀이 중 예제 출력과 같게 출력하는 것이 없어 예제를 뺐습니다."
"It has no model solution, so no hidden test could be answered.":
  "모범 풀이가 없어 숨은 테스트의 답을 만들지 못했습니다."
"Its time or memory limit is missing, so the limits may not be the site's.":
  "시간 제한이나 메모리 제한이 빠져 있어서, 사이트의 제한과 다를 수 있습니다."
"{}: it seems to be cut short. Fetch it again; or, if it is whole, end its last line.":
  "{}: 파일이 중간에 잘린 것 같습니다. 다시 받거나, 온전한 파일이라면 마지막 줄 끝에 줄바꿈을 넣으세요."
"{}: it cannot be run backwards to make inputs, since it uses a part of testlib that umpire does not follow. Give rules with --where, or add a generator.":
  "{}: umpire가 지원하지 않는 testlib 기능을 쓰고 있어서, 거꾸로 실행해 입력을 만들 수 없습니다. --where로 규칙을 주거나 생성기를 추가하세요."
"{}: it has no rules, generator or testlib validator to make inputs with. Give rules with --where, or put them in umpire.yaml.":
  "{}: 입력을 만들 규칙도, 생성기도, testlib 검증기도 없습니다. --where로 규칙을 주거나 umpire.yaml에 적으세요."
"{} from the validator": "검증기로 만든 입력 {}개"
"The time was up before the largest size was tried in every shape. Allow more with --seconds.":
  "가장 큰 입력을 모든 모양으로 시도하기 전에 시간이 다 되었습니다. --seconds로 늘리세요."
"mutants": "변이"
"Put small mistakes into the model, and list those that pass the tests":
  "모범 풀이에 작은 실수를 넣어 보고, 테스트를 통과하는 것을 보여 줍니다"
"Add tests that catch small mistakes which the others miss": "다른 테스트가 놓치는 작은 실수를 잡는 테스트를 더합니다"
"{}: the model does not pass the tests, so its mutants say nothing. Mend that first.":
  "{}: 모범 풀이가 테스트를 통과하지 못해 변이로는 알 수 있는 것이 없습니다. 먼저 이것을 고치세요."
"{}: mutants need a model and tests. Add an accepted solution, and run `umpire generate`.":
  "{}: 변이를 시험하려면 모범 풀이와 테스트가 있어야 합니다. 정답 풀이를 넣고 `umpire generate`를 실행하세요."
"{}: umpire cannot tell which of its groups or lists a new test belongs in. Run `umpire verify --strength`, and add the inputs that it shows by hand.":
  "{}: 새 테스트를 어느 그룹이나 목록에 넣어야 할지 알 수 없습니다. `umpire verify --strength`가 보여 주는 입력을 직접 넣으세요."
"`{}` is not a function. Use len, sum, count, min, max, abs or depth":
  "`{}`은(는) 함수가 아닙니다. len, sum, count, min, max, abs, depth 중에서 고르세요"
"count() takes a condition, as in count(a[i] == 0)": "count()에는 count(a[i] == 0)처럼 조건을 씁니다"
"The tests include large inputs, but they are not the site's own, and may miss a slow case.":
  "큰 입력도 테스트했지만 사이트의 실제 테스트는 아니어서, 느려지는 경우를 놓쳤을 수 있습니다."
"{}: each AC is {}.": "{}의 모든 AC: {}"
"umpire accepts {} of the {} that the site accepted.": "사이트에서 맞은 {1}개 중 {0}개가 여기서도 맞았습니다."
"umpire rejects {} of the {} that the site rejected.": "사이트에서 틀린 {1}개 중 {0}개가 여기서도 틀렸습니다."
"Of the rest, {} had only the examples to pass, and {} only small tests.":
  "나머지 중 {}개는 예제만으로, {}개는 작은 테스트만으로 채점했습니다."
"These figures leave out {} with no verdict here.": "판정하지 못한 {}개는 이 수치에서 뺐습니다."
"Tests added to {}: {}. Mutants that still pass: {} of {}.":
  "{0}에 테스트 {1}개를 더했습니다. 변이 {3}개 중 {2}개는 여전히 통과합니다."
"a list or an array belongs here, as in `x in [1, 2, 4]`": "여기에는 `x in [1, 2, 4]`처럼 목록이나 배열이 와야 합니다"
"only comparisons and `in` with a list can be part of a condition. Use an input validator":
  "조건에는 비교와 목록에 대한 `in`만 쓸 수 있습니다. 입력 검증기를 쓰세요"
"`{}` is not a rule. Use distinct, sorted, permutation, part_of, search_tree, tree, connected or simple":
  "`{}`은(는) 규칙이 아닙니다. distinct, sorted, permutation, part_of, search_tree, tree, connected, simple 중에서 쓰세요"
"No tests were made from the rules, since they could break these constraints. Add a second accepted solution. Or write a rule for each, and delete it under `unread`:":
  "다음 제한사항을 어길 수 있어 규칙으로 테스트를 만들지 않았습니다. 정답 풀이를 하나 더 넣으세요. 또는 각각을 규칙으로 적고 `unread`에서 지우세요:"
"write a count as {}, or a field as {}": "횟수는 {}처럼, 필드는 {}처럼 적으세요"
"this relates items of one kind, in two different arrays": "서로 다른 두 배열에 있는 같은 종류의 원소에만 쓸 수 있습니다"
"write part_of(a, b), where a is a part of b": "a가 b의 일부라면 part_of(a, b)처럼 적으세요"
"no second solution answers it": "답을 확인해 준 다른 풀이가 없습니다"
"{} gets {} on it": "이 입력에서 {}의 결과는 {}입니다"
"Accepted solutions agree on the failed test, but no rule has checked it for these:":
  "틀린 테스트의 답은 정답 풀이끼리 일치하지만, 다음 조건은 규칙으로 확인하지 못했습니다:"
"If it breaks one of them, take the test out:": "그중 하나를 어기는 테스트라면 빼세요:"
"The accepted solutions differ on most inputs. Write rules for the lines under `unread`.":
  "대부분의 입력에서 정답 풀이끼리 답이 다릅니다. `unread`에 있는 줄을 규칙으로 적으세요."
"The unread lines may mean these, and every example obeys them.": "읽지 못한 줄이 뜻하는 것으로 보이며, 모든 예제가 이를 따릅니다."
"It is now one of your tests for this problem. To take it out, delete {}.":
  "이제 이 문제의 내 테스트에 들어갑니다. 빼려면 {} 파일을 지우세요."
"a name belongs here. For any other value, write count(a[i] == 0) == 0 or the like":
  "여기에는 이름이 와야 합니다. 다른 값이라면 count(a[i] == 0) == 0처럼 적으세요"
"for a count, write a comma, as in {}. For a number, put the field in parentheses":
  "횟수라면 {}처럼 쉼표를 쓰고, 수라면 필드를 괄호로 감싸세요"
"{}: no input could be tried. Either the input validators or a rule on `result` reject all that is made, or the model answers none.":
  "{}: 시도할 수 있는 입력이 없습니다. 만든 입력을 검증기나 `result` 규칙이 모두 거부하거나, 모범 풀이가 하나도 답하지 못합니다."
"There is a rule on `result`, so any input on which the model crashed or was slow was passed over.":
  "`result` 규칙이 있으므로, 모범 풀이가 오류를 내거나 느린 입력은 건너뛰었습니다."
"Inputs from these rules would break an unread line. Write its rule, and delete the next line.":
  "이 규칙으로 만든 입력은 읽지 못한 조건을 어깁니다. 그 조건의 규칙을 쓰고 다음 줄을 지우세요."
"Why": "원인"
"{} (log scale)": "{} (로그 눈금)"
"line {}": "{}번째 줄"
"The first error is shown. To see all that the compiler says, use `umpire grade`.":
  "첫 번째 오류만 보였습니다. 컴파일러의 메시지를 모두 보려면 `umpire grade`를 쓰세요."
"There is no failed run to explain. Run it again.": "설명할 실패한 실행이 없습니다. 다시 실행하세요."
"It goes outside an array or a string.": "배열이나 문자열의 범위를 벗어납니다."
"It takes an item from a container that is empty.": "비어 있는 컨테이너에서 원소를 꺼냅니다."
"It makes an array whose size is negative or far too large.": "크기가 음수이거나 지나치게 큰 배열을 만듭니다."
"It looks up a key that is not there.": "없는 키를 찾습니다."
"It looks for an item that is not there.": "없는 원소를 찾습니다."
"It divides by zero.": "0으로 나눕니다."
"A result is too large for its type. Use a wider type before you calculate.":
  "계산 결과가 자료형의 범위를 넘습니다. 계산하기 전에 더 큰 자료형으로 바꾸세요."
"It reads a number that is too large for the type. Use a wider type.": "자료형의 범위를 넘는 수를 읽습니다. 더 큰 자료형을 쓰세요."
"A number is too large for a float. Calculate with whole numbers.": "수가 너무 커서 실수형에 담을 수 없습니다. 정수로 계산하세요."
"It shifts by a negative count, or by more bits than the type has.": "음수만큼, 또는 자료형의 비트 수 이상으로 시프트합니다."
"It uses a variable that has not been given a value.": "값을 넣지 않은 변수를 사용합니다."
"It uses a name that is not defined. Check its spelling, and the imports.":
  "정의되지 않은 이름을 사용합니다. 철자와 import를 확인하세요."
"This function comes to its end without `return`, so its result is undefined.":
  "이 함수는 `return` 없이 끝나므로 결과가 정의되지 않습니다."
"The recursion goes too deep.": "재귀가 너무 깊어집니다."
"It reads more than the input has.": "입력에 있는 것보다 더 많이 읽습니다."
"It takes a text for a number, and the text is not one.": "수가 아닌 문자열을 수로 바꾸려고 합니다."
"The line that it reads has another number of values than it expects.": "읽은 줄에 있는 값의 개수가 코드에서 기대하는 개수와 다릅니다."
"It runs out of memory on this line.": "이 줄에서 메모리가 바닥납니다."
"It uses memory that was freed, or a variable whose block has ended.": "이미 해제한 메모리나, 블록이 끝나 사라진 변수를 사용합니다."
"It frees memory that was not allocated.": "할당하지 않은 메모리를 해제합니다."
"It uses memory that is not its own, through a wrong pointer or index.": "잘못된 포인터나 인덱스로 자기 것이 아닌 메모리에 접근합니다."
"It stops on this line.": "이 줄에서 멈춥니다."
"`{}` is empty": "`{}`은(는) 비어 있는데"
"`{}` has 1 item": "`{}`의 원소는 1개인데"
"`{}` has {} items": "`{}`의 원소는 {}개인데"
"{}, and the index is {}.": "{}, 인덱스는 {}입니다."
"{}, and `{}` is {}.": "{}, `{}`의 값은 {}입니다."
"It asks for item {}, and the length is {}.": "길이가 {1}인데 인덱스 {0}에 접근합니다."
"The recursion is {} calls deep, and the limit is {}.": "재귀 깊이가 {}에 이르렀고, 한도는 {}입니다."
"It does not compile.": "컴파일되지 않습니다."
"It does not compile. The error is inside a library that this line uses.":
  "컴파일되지 않습니다. 오류는 이 줄이 쓰는 라이브러리 안에서 났습니다."
"The recursion was at least {} calls deep when it had used the {} MiB that it may.":
  "허용된 {1} MiB를 다 썼을 때 재귀 깊이는 {0} 이상이었습니다."
"The recursion went so deep that it filled the stack, which may grow to {} MiB.":
  "재귀가 너무 깊어져 스택이 가득 찼습니다. 스택은 {} MiB까지 쓸 수 있습니다."
"Its answers were right, but its behaviour is undefined, so it may fail on another machine.":
  "답은 맞았지만 정의되지 않은 동작이 있어, 다른 컴퓨터에서는 틀릴 수 있습니다."
"It could not be examined further:": "더 살펴보지 못했습니다:"
"The answer is {}, which does not fit in {} bits. {} is that number wrapped round.":
  "정답은 {}인데 {}비트에 담기지 않습니다. {}은(는) 그 수가 오버플로된 값입니다."
"The answer is {}, and {} is that number rounded. A floating-point number keeps only about 16 digits.":
  "정답은 {}이고, {}은(는) 그 수가 반올림된 값입니다. 부동소수점 수는 16자리 정도만 정확합니다."
"The characters are right, but the spaces or the line breaks are not.": "글자는 맞지만 공백이나 줄바꿈이 다릅니다."
"Only upper and lower case differ.": "대소문자만 다릅니다."
"The numbers are right, but are written in another way, as 1.0 is for 1.": "수는 맞지만, 1을 1.0으로 쓰듯 표기가 다릅니다."
"A number is printed in scientific notation. Print all its digits.": "수를 지수 표기로 출력합니다. 모든 자릿수를 출력하세요."
"It has the right values, but in another order.": "값은 맞지만 순서가 다릅니다."
"The values are right, but it prints brackets, commas or quotes with them.": "값은 맞지만 괄호, 쉼표, 따옴표를 함께 출력합니다."
"The answer is there, but it also prints `{}`. Leave out prompts and debug prints.":
  "답은 있지만 `{}`도 출력합니다. 안내 문구와 디버그 출력을 지우세요."
"The output is the expected one as far as this place, on its line {}.": "출력은 {}번째 줄의 이 자리부터 기대한 것과 다릅니다."
"Its time grows as about {}, where n is the longest length in the input.":
  "입력에서 가장 긴 길이를 n이라 하면, 시간은 대략 {}에 비례해 늘어납니다."
"Its time grows as about {}, where n is the largest number in the input.":
  "입력에서 가장 큰 수를 n이라 하면, 시간은 대략 {}에 비례해 늘어납니다."
"So n = {} would take more than a day.": "따라서 n = {}이면 하루가 넘게 걸립니다."
"So n = {} would take about {}.": "따라서 n = {}이면 {}쯤 걸립니다."
"The model's time grows as about {}.": "모범 풀이의 시간은 대략 {}에 비례해 늘어납니다."
"That growth is fine, but each step costs too much.": "늘어나는 속도는 괜찮지만, 한 단계에 드는 시간이 너무 깁니다."
"This loop does not seem to end: the input is small, and it was still in the loop when it was stopped.":
  "이 반복문은 끝나지 않는 것으로 보입니다. 입력이 작은데도 중단될 때까지 여기서 돌고 있었습니다."
"Most of the time goes to reading or printing. Use `{}`.": "시간의 대부분이 입출력에 쓰입니다. `{}`을(를) 쓰세요."
"2ⁿ or n!, or faster": "2ⁿ이나 n! 또는 그 이상"
"n or n log n": "n 또는 n log n"
"All that the compiler says": "컴파일러 메시지 전체"
"Say why it fails: the line, the values, or how its time grows": "실패한 원인을 알려 줍니다: 줄, 값, 시간이 늘어나는 속도"
"It goes beyond the stack: an index is far too large, or a local array is.":
  "스택의 범위를 벗어납니다. 인덱스나 지역 배열이 지나치게 큽니다."
"A value on this line is of a type that cannot be used in this way.": "이 줄에 이렇게는 쓸 수 없는 자료형의 값이 있습니다."
"It uses a value that is not there: a null, where it needs an object.": "객체가 있어야 할 자리에 없는 값(null)을 사용합니다."
"In its first {} s, the time went here.": "처음 {}초 동안 시간은 여기에 쓰였습니다."
"The limit is {} MiB. Most of that is allocated or filled here.": "메모리 제한은 {} MiB입니다. 그 대부분을 여기서 할당하거나 채웁니다."
"`{}` would be below 0, and so is no index of `{}`.": "`{}`의 값이 0보다 작아져 `{}`의 인덱스가 될 수 없습니다."
"The model takes {} s on the input that is too slow.": "시간이 초과된 입력에서 모범 풀이는 {}초가 걸립니다."
"Mend this first. The wrong answer may have another cause too.": "이것부터 고치세요. 오답의 원인은 더 있을 수 있습니다."
"SQL": "SQL"
"it is no rule for tables. Write it as `0 <= price <= 99`, `start <= end`, `kind in ['a', 'b']`, `name is not null`, `distinct(a, b)`, `owner in users.id` or `len(users) <= 50`":
  "테이블에 쓸 수 있는 규칙이 아닙니다. `0 <= price <= 99`, `start <= end`, `kind in ['a', 'b']`, `name is not null`, `distinct(a, b)`, `owner in users.id`, `len(users) <= 50`처럼 쓰세요"
"there is no column `{}`": "`{}` 컬럼이 없습니다"
"`{}` is not of the type of `{}`, which is {}": "`{}`은(는) `{}`의 타입인 {}에 맞지 않습니다"
"there is no table `{}`": "`{}` 테이블이 없습니다"
"expected {} columns, got {}": "컬럼이 {}개여야 하는데 {}개입니다"
"column {} must be named `{}`, and not `{}`": "{0}번째 컬럼의 이름은 `{2}`이(가) 아니라 `{1}`이어야 합니다"
"it is not one table. Start each line with `|`, and put the column names in the first":
  "표 하나가 아닙니다. 줄마다 `|`로 시작하고, 첫 줄에는 컬럼명을 쓰세요"
"expected the row `{}`, got `{}`": "`{}` 행이 나와야 하는데 `{}` 행이 나왔습니다"
"the row `{}` is missing": "`{}` 행이 빠졌습니다"
"it has a row that it should not: `{}`": "나오면 안 되는 행이 있습니다: `{}`"
"the rows are right, but not their order: `{}` must come before `{}`":
  "행은 맞지만 순서가 다릅니다. `{}` 행이 `{}` 행보다 먼저 나와야 합니다"
"`{}` is Oracle's. umpire runs queries as MySQL does, so write it for MySQL":
  "`{}`은(는) Oracle 문법입니다. umpire는 쿼리를 MySQL처럼 실행하니 MySQL 문법으로 작성하세요"
"a statement must start with SELECT, WITH or `SET @name`, and this one starts with `{}`":
  "문장은 SELECT, WITH, `SET @이름`으로 시작해야 하는데 이 문장은 `{}`(으)로 시작합니다"
"it must end with a SELECT": "마지막 문장은 SELECT여야 합니다"
"`{}` needs a list in brackets": "`{}`에는 괄호로 묶은 목록이 필요합니다"
"`{}` has no column `{}`": "`{}`에 `{}` 컬럼이 없습니다"
"it has no CREATE TABLE": "CREATE TABLE이 없습니다"
"`{}` is defined twice, or is one of more than {} tables": "`{}`이(가) 두 번 정의되었거나 테이블이 {}개를 넘습니다"
"`{}` is defined twice": "`{}`이(가) 두 번 나옵니다"
"a foreign key must name as many columns of `{}` as it has": "외래 키는 자기 컬럼 수만큼 `{}`의 컬럼을 가리켜야 합니다"
"an INSERT must list its rows, after VALUES": "INSERT는 VALUES 뒤에 행을 나열해야 합니다"
"a row has {} values, for {} columns": "값이 {}개인 행이 있는데 컬럼은 {}개입니다"
"line {} has {} values, and its table has {} columns": "{}번째 줄에는 값이 {}개인데 테이블의 컬럼은 {}개입니다"
"`{}` has more than {} rows": "`{}`의 행이 {}개를 넘습니다"
"two rows have the same `{}`": "`{}`의 값이 같은 행이 둘 있습니다"
"`{}` is {}, which no row of `{}` has": "`{}`의 값이 {}인데 `{}`에 그런 행이 없습니다"
"a row breaks `{}`": "`{}` 규칙을 어기는 행이 있습니다"
"it has {} rows, and must have {} to {}": "행이 {}개인데 {}개 이상 {}개 이하여야 합니다"
"there is no table `{}`. Put each table's name on a line above it, and start each row with `|`":
  "`{}` 테이블이 없습니다. 테이블마다 윗줄에 이름을 쓰고, 행은 `|`로 시작하세요"
"`{}` may not be NULL": "`{}`은(는) NULL일 수 없습니다"
"`{}` is {}, which breaks `{}`": "`{}`의 값이 {}이어서 `{}`에 어긋납니다"
"`{}` has the type `{}`. Use a type of whole numbers, decimals, texts, dates or times":
  "`{}`의 타입이 `{}`입니다. 정수, 소수, 문자열, 날짜, 시각 타입을 쓰세요"
"the SQL server failed: {}": "SQL 서버에 문제가 생겼습니다: {}"
"it ends too early": "문장이 끝나지 않았습니다"
"the syntax is wrong at `{}`": "`{}` 부근의 문법이 틀렸습니다"
"there is no function `{}`": "`{}` 함수가 없습니다"
"it has several .sql files. Send the one that has the query": ".sql 파일이 여러 개입니다. 쿼리가 든 파일 하나만 제출하세요"
"MySQL has `{}`, but MariaDB does not. Write the query without it, or set UMPIRE_SQL to MySQL's `mysqld`.":
  "`{}`은(는) MySQL에는 있지만 MariaDB에는 없습니다. 이것 없이 작성하거나, UMPIRE_SQL을 MySQL의 `mysqld` 경로로 지정하세요."
"nothing says what the input is. Give --signature for a function, --layout for a program, --schema for a query, or --problem.":
  "입력이 무엇인지 알 수 없습니다. 함수는 --signature, 프로그램은 --layout, 쿼리는 --schema를 주거나 --problem을 쓰세요."
"{}: its rows need a query that gives their answer. Add --model.": "{}: 예시 행의 답을 낼 쿼리가 필요합니다. --model을 주세요."
"{}: no test could be made: on every database, the model fails or its answer is not determined. Mend the model, or the rules.":
  "{}: 테스트를 만들지 못했습니다. 모든 데이터베이스에서 모범 풀이가 실패하거나 답이 하나로 정해지지 않습니다. 모범 풀이나 규칙을 고치세요."
"{}: the package format has no place for an SQL problem. Copy its folder instead.":
  "{}: 패키지 형식으로는 SQL 문제를 나타낼 수 없습니다. 폴더를 그대로 복사하세요."
"a query's input is its tables, so it takes no layout. Leave it out": "쿼리의 입력은 테이블이므로 layout을 쓰지 않습니다. 지우세요"
"the answer cannot be read: {}": "정답을 읽을 수 없습니다: {}"
"it gives no table": "결과 테이블이 없습니다"
"it is an SQL query, and this problem has no tables": "SQL 쿼리인데 이 문제에는 테이블이 없습니다"
"the query failed: {}": "쿼리가 실패했습니다: {}"
"its result is too large": "결과가 너무 큽니다"
"Write a query for these tables.": "다음 테이블에 대한 쿼리를 작성하세요."
"it is an SQL problem, but no table of its columns and their types was found":
  "SQL 문제인데 컬럼과 타입을 적은 표를 찾지 못했습니다"
"it describes a table, but the table's name was not found": "테이블을 설명하고 있는데 그 이름을 찾지 못했습니다"
"it does not give the statement's result": "문제에 나온 결과와 다릅니다"
"No accepted query gives the statement's result, which may be of more rows than it shows. The sample has the model's.":
  "문제에 나온 결과를 내는 정답 쿼리가 없습니다. 문제가 데이터의 일부만 보여 주는 것일 수 있습니다. 예제에는 모범 풀이의 결과를 넣었습니다."
"it has no ORDER BY": "ORDER BY가 없습니다"
"No accepted query has an ORDER BY, so any order is taken.": "ORDER BY가 있는 정답 쿼리가 없어, 어떤 순서든 정답으로 봅니다."
"it differs from most of the accepted queries": "정답 쿼리 대부분과 결과가 다릅니다"
"in any order": "순서 무관"
"ties with the row above": "윗 행과 순서 무관"
"For an SQL query: a file with CREATE TABLE, and INSERT for example rows":
  "SQL 쿼리일 때: CREATE TABLE과 예시 행의 INSERT가 든 파일"
"The result's column names that count, or * for all": "채점에 반영할 결과의 컬럼명. 모두 반영하려면 *"
"it calls a function that does not exist": "없는 함수를 호출합니다"
"A key to join with has at least {} characters.": "참가 키는 {}자 이상이어야 합니다."
"That problem is not here, or no longer. Find it on the home page.": "그 문제는 여기에 없거나 지워졌습니다. 첫 화면에서 찾아보세요."
"not solved yet": "아직 해결하지 못함"
"solved after {} tries": "{}번 만에 해결"
"last solved on {}": "마지막으로 푼 날: {}"
"Level {}": "레벨 {}"
"The model's figures are those of {}.": "모범 풀이의 수치는 {}의 것입니다."
"`{}` may have none of these values": "`{}`에는 이 값들 중 어느 것도 들어갈 수 없습니다"
"a schema may have only CREATE TABLE and INSERT. If this adds a key, write that in CREATE TABLE":
  "스키마에는 CREATE TABLE과 INSERT만 쓸 수 있습니다. 키를 추가하는 문장이라면 CREATE TABLE 안에 적으세요"
"`{}` is a generated column, which umpire cannot fill. Leave it out":
  "`{}`은(는) 생성 컬럼이어서 umpire가 채울 수 없습니다. 빼 주세요"
"`{}` is no constant. Write its value": "`{}`은(는) 상수가 아닙니다. 값을 직접 적으세요"
"Name a problem, or draw one with --tag.": "문제 이름을 적거나 --tag로 하나 뽑으세요."
"Solved: {} of {}": "해결: {} / {}"
"day": "날짜"
"tag": "태그"
"try again": "다시 풀기"
"and {} more, which --all shows": "그 밖에 {}개가 더 있으며, --all로 볼 수 있습니다"
"too few problems have the tag `{}`. `umpire problems --tag` lists those that do.":
  "`{}` 태그가 붙은 문제가 모자랍니다. `umpire problems --tag`로 확인하세요."
"This test has a roster. Change that, and start the host again.": "이 시험에는 명단이 있습니다. 명단을 고친 뒤 host를 다시 시작하세요."
"There is no such time to take back.": "되돌릴 수 있는 시간이 없습니다."
"{}: no test could be made in which the model finds a row. Add a sample in which it does.":
  "{}: 모범 풀이의 결과에 행이 있는 테스트를 만들지 못했습니다. 결과가 나오는 예제를 추가하세요."
"This problem has no clock, so there is nothing to finish.": "이 문제에는 시간제한이 없어서 종료할 것이 없습니다."
"Only a problem that was added here can be removed here.": "여기에서 추가한 문제만 여기에서 삭제할 수 있습니다."
"Attempt {} has no grade yet.": "제출 {}번은 아직 채점되지 않았습니다."
"A problem's name, or its package": "문제의 이름이나 패키지"
"Draw a problem with this tag": "이 태그가 붙은 문제를 하나 뽑습니다"
"Show every row, and not ten of each table": "표마다 열 줄만이 아니라 모두 보여 줍니다"
"Work on one problem, with no clock": "시간제한 없이 한 문제를 풉니다"
"Show what you have solved, and what to try again": "해결한 문제와 다시 풀어 볼 문제를 보여 줍니다"
"Draw from your problems with this tag: three, or as --level says":
  "내 문제 중 이 태그가 붙은 것을 뽑습니다: 세 문제, 또는 --level에 적은 대로"
"Practise a problem, or take a timed coding test, offline": "인터넷 없이 문제를 풀거나 모의 코딩 테스트를 치릅니다"
"the review found an input that it fails": "리뷰에서 틀리는 입력을 찾았습니다"
"That is usual in a container, and on Ubuntu 24.04.": "컨테이너와 Ubuntu 24.04에서는 흔한 일입니다."
"umpire confines solutions with this instead. You need not change anything.":
  "대신 이 방식으로 풀이를 격리합니다. 따로 바꿀 것은 없습니다."
"a file is not UTF-8, and this machine's C library cannot read CP949. Save the file as UTF-8, or install the library's converters (glibc-gconv-extra on Fedora).":
  "UTF-8이 아닌 파일이 있는데, 이 컴퓨터의 C 라이브러리는 CP949를 읽지 못합니다. 파일을 UTF-8로 저장하거나 변환기(Fedora에서는 glibc-gconv-extra)를 설치하세요."
"The self-test failed: {}. Install {} again.": "자체 점검에 실패했습니다: {}. {}을(를) 다시 설치하세요."
"{} is not installed for {}.": "{}이(가) {}에 설치되어 있지 않습니다."
"{} is not installed for {}. If the problem allows it, run `{}`.":
  "{}이(가) {}에 설치되어 있지 않습니다. 문제에서 허용한다면 `{}`을(를) 실행하세요."
"{} is not available: {}.": "{}을(를) 쓸 수 없습니다: {}."
"If you have it elsewhere, set {} to `{}`'s path.": "다른 곳에 설치했다면 {}에 `{}`의 경로를 지정하세요."
"Install `{}`.": "`{}`을(를) 설치하세요."
"Install it with `{}`.": "`{}` 명령으로 설치하세요."
"Install it with `{}`, or without root with `{}`.": "`{}` 명령으로 설치하세요. root 권한이 없다면 `{}` 명령을 쓰세요."
"`--seed` repeats a draw. Give `--level` or `--tag` with it.":
  "`--seed`는 같은 문제를 다시 뽑을 때 씁니다. `--level`이나 `--tag`와 함께 쓰세요."
"In a container, give 0.0.0.0, so that its port can be published":
  "컨테이너에서는 포트를 공개할 수 있도록 0.0.0.0을 지정하세요"
"Made {} with one sample.": "{}을(를) 만들었습니다. 예제는 1개입니다."
"`{}` is not at {}, and umpire looks nowhere else until you unset {}":
  "`{}`이(가) {}에 없으며, {} 설정을 지우기 전에는 다른 곳에서 찾지 않습니다"
