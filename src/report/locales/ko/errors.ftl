interrupted = 중단되었습니다
validator-rejects =
    검증기({ $validator })가 거부했습니다
    { $remarks }
made-invalid = 조건에 맞지 않는 입력이 만들어졌습니다: { $fault }
differ-when-reused = 두 구현은 이전 상태를 재사용할 때만 결과가 다릅니다
differ-at-command = 두 구현은 { $number }번째 명령부터 결과가 다릅니다
differ-at-choice = 두 구현은 { $number }번째 선택부터 결과가 다릅니다
differ-in-answer = 두 구현은 과정은 같은데 답이 다릅니다
differ-on-score = 두 구현이 계산한 { $state }의 점수가 다릅니다
differ-on-diamonds = N = { $side }에서 두 구현이 찾은 경계선의 목록이 다릅니다
differ-on-districts = N = { $side }, [x, y, d1, d2] = { $choice }에서 두 구현이 다릅니다
no-such-step = 그런 단계가 없음
does-not-compile =
    { $program } 컴파일에 실패했습니다:
    { $output }
stopped-time = { " " }주어진 시간은 { $time }초였습니다.
stopped-incomplete = { " " }하지만 표준 에러에 실패 메시지를 출력했습니다.
stopped-empty-input = { " " }빈 입력이 주어졌습니다.
only-white-space = 공백만 문제입니다. 줄 끝의 공백을 지우고 줄바꿈 하나로 끝내면 조건에 맞습니다.
invalid-generated =
    { $call }에서 만든 입력이 조건에 맞지 않습니다: { $why }
    { $hint }
never-answers = { $why } 입력을 줄이거나 --reference-time으로 시간을 더 주세요.
printed-nothing = { $call }의 출력이 없습니다. 생성기는 입력을 파일이 아니라 표준 출력에 써야 합니다.
keeps-failing =
    생성기가 시드 { $tried }개 중 { $times }개에서 실패했습니다. 건너뛰기에는 너무 많습니다. 실패한 예:
    { $example }
answer-is-no-number =
    정답 코드의 답이 수가 아닙니다: { $answer }
    정답 코드가 틀렸거나, 이 입력이 지문의 조건에 어긋납니다.
invalid-fixed = { $name }의 입력이 조건에 맞지 않습니다: { $why }
answers-differ =
    { $first }, { $second }의 답이 서로 다릅니다
      { $first }: { $one }
      { $second }: { $another }
reference-varies =
    { $reference }의 답이 같은 입력에서도 달라집니다
      처음: { $one }
      다음: { $another }
reference-panicked = 정답 코드가 이 입력에서 패닉을 일으켰습니다:
checker-rejects-answer =
    체커({ $checker })가 정답 코드의 답이나 저장된 답을 오답으로 판정합니다. { $ended }
    { $remarks }
accepts-anything = { $program }에 엉터리 출력을 넣어 보았지만({ $inputs }) 하나도 오답으로 판정하지 않았습니다. 이대로는 통과해도 의미가 없습니다. 오답일 때의 종료 코드는 { $rejection }입니다. 출력하는 내용은 판정에 쓰지 않습니다.
needs-checker = 인터랙터({ $interactor })가 지어낸 답도 받아 주면서 OUTPUT 파일에 기록합니다. 판정을 체커에 맡기는 것 같은데 체커가 없습니다. --checker로 지정하거나 문제 디렉터리에 넣으세요.
unclear-score = { $program }에서 { $score }점을 주었는데, 이것이 만점인지 견주어 볼 정답 코드가 없습니다. 정답 코드를 추가하거나, 만점일 때 종료 코드 0으로 끝나게 하세요.
no-kattis-verdict =
    { $ended } 정답이면 42, 오답이면 43으로 종료해야 합니다.
    { $remarks }
interactor-no-verdict = { " " }이렇게 끝나면 판정을 알 수 없습니다. 풀이의 출력을 읽을 수 없을 때도 오답으로 판정해야 합니다.
reference-fails-dialogue =
    정답 코드({ $reference })가 실패했습니다: { $verdict }. { $detail }
    { $dialogue }
validator-varies = 검증기({ $validator })의 결과가 같은 입력에서도 실행할 때마다 다릅니다
wrong-stored-answer = { $entry }: .out 파일의 답은 '{ $stored }'인데 실제 답은 '{ $right }'입니다
on-fixed = { $name }에서 { $fault }
dialogue-said =
    대화
    { $dialogue }
raise-shell-limit =
    { $fault }
    { $limit } 그 제한을 높이거나 --jobs를 줄이세요.
no-toolchain = PATH에서 { $tool } 명령을 찾지 못했습니다. 설치할 것: { $install }.
tool-failed =
    { $tool } 명령으로 { $file } 파일을 빌드하지 못했습니다:
    { $output }{ $limits }
cache-forbids-running = 빌드 캐시({ $folder })가 noexec로 마운트된 파일 시스템에 있어서, 빌드한 것을 실행할 수 없습니다. BANRYE_CACHE를 다른 파일 시스템의 폴더로 지정하세요.
runtime-cannot-start = { $program }: 이 컴퓨터에서는 실행할 수 없습니다. 같은 언어의 빈 프로그램도 실패합니다.
the-empty-program = 빈 프로그램
runtime-has-no-room = { $program }: 메모리 제한 { $limit } MB로는 채점할 수 없습니다. 이 컴퓨터에서는 같은 언어의 빈 프로그램도 그보다 많이 씁니다. --memory-limit을 높이세요.
stack-withheld = { $program }: 스택이 넘쳤지만 판정하지 않습니다. Windows에서는 스택이 몇 MB뿐이고, 채점 서버는 훨씬 많이 줍니다. WSL에서 실행하거나, Python이라면 threading.stack_size를 정한 뒤 스레드에서 실행하세요.
memory-withheld = { $program }: 비정상 종료했지만, 메모리 제한인 { $limit } MB를 다 쓸 수 없는 환경이라 판정하지 않습니다. { $under } 그 제한을 높이거나 --memory-limit을 낮추세요.
helper-died = banrye의 보조 프로세스가 갑자기 종료되었습니다. 강제 종료되었거나 메모리가 부족했을 수 있습니다.
panicked = banrye 자체의 버그로 멈췄습니다. 검사하던 프로그램과는 관계없습니다.
install-apt = { $name }(Debian이나 Ubuntu에서는 apt install { $package })
install-site = { $name }({ $site } 참고)
cannot-read = { $path } 읽기에 실패했습니다: { $cause }
cannot-write = { $path } 쓰기에 실패했습니다: { $cause }
cannot-create = { $path } 생성에 실패했습니다: { $cause }
cannot-remove = { $path } 삭제에 실패했습니다: { $cause }
cannot-lock = { $path } 잠금에 실패했습니다: { $cause }
cannot-run = { $path } 실행에 실패했습니다: { $cause }
cannot-make-temporary = { $path }에 임시 폴더를 만들 수 없습니다: { $cause }. TMPDIR을 여유 공간이 있는 폴더로 지정하세요.
cannot-find-cache = 캐시 폴더를 찾을 수 없습니다: { $cause }
cannot-read-input = 표준 입력을 읽을 수 없습니다: { $cause }
cannot-write-output = 표준 출력에 쓸 수 없습니다: { $cause }
cannot-handle-interrupt = Ctrl-C를 처리할 수 없습니다: { $cause }
cannot-start-thread = 스레드를 시작할 수 없습니다: { $cause }
cannot-start-helper = 보조 프로세스를 시작할 수 없습니다: { $cause }
cannot-talk-to-helper = 보조 프로세스와 통신할 수 없습니다: { $cause }
cannot-connect = 프로그램의 입출력을 연결할 수 없습니다: { $cause }
cannot-listen = { $port }번 포트를 열 수 없습니다: { $cause }
cannot-make-page = 보고서를 만들 수 없습니다: { $cause }
unknown-problem = '{ $name }': 내장 문제도 디렉터리도 아닙니다. { $hint }
not-built-in = '{ $name }': 내장 문제가 아닙니다. { $suggestion }
unknown-mistake = { $problem }에는 '{ $name }' 실수가 없습니다. { $suggestion }
unknown-shape = '{ $name }': 이 문제에는 그런 입력 유형이 없습니다. { $suggestion }
unknown-reference = { $problem }에는 '{ $name }' 정답 코드가 없습니다. 고를 수 있는 것: { $choices }.
unknown-language = { $path }: 실행 파일이 아니고, 어느 언어의 소스인지도 알 수 없습니다. --lang으로 언어를 지정하세요: { $choices }.
directory-flags = --interactor, --reference, --spec, --tolerance, --ignore-case는 문제 디렉터리에 쓰는 옵션인데, { $problem } 문제는 내장 문제입니다
unclosed-quote = --flags에 닫지 않은 따옴표가 있습니다: { $flags }
nothing-to-run = 이 옵션대로라면 { $problem }에서 실행할 입력이 하나도 없습니다
no-sources = { $folder }에 소스 파일이 없습니다
no-corpus = { $path }에 코퍼스가 없습니다. --corpus로 지정하세요.
empty-corpus = { $corpus }에 { $problem }의 .in 파일이 없습니다
invalid-input = { $path }: { $problem }의 올바른 입력이 아닙니다: { $why }
invalid-standard-input = 표준 입력이 { $problem }의 올바른 입력이 아닙니다: { $why }
file-too-large = { $path }: 제한인 { $most } MiB를 넘습니다
standard-input-too-large = 표준 입력이 제한인 { $most } MiB를 넘습니다
output-too-large = { $call }의 출력이 banrye가 다룰 수 있는 { $most } MiB를 넘습니다
no-draft = 스펙 초안을 만들 수 없습니다. 참고할 입력이 없거나, 빈 입력이 있습니다
no-submission = `banrye shrink disk a.py input.txt`처럼 문제 뒤에 풀이 파일을 적으세요
exists = { $path }: 이미 있어서 덮어쓰지 않았습니다
two-of-role = { $role } 파일은 하나여야 하는데 둘입니다: { $one }, { $another }
unsupported-problem = { $feature } 그래서 판정을 믿을 수 없습니다.
nothing-found = { $path }에 넣을 입력이 없습니다. 이 풀이의 예제, 생성기, 스펙을 찾지 못했습니다. --statement, --spec, --generator, --sample 중 하나로 지정하세요.
no-editor = --add-test는 기존 테스트에 덧붙이는 옵션인데, CPH, CP Editor, competitest.nvim, online-judge-tools 어디에서도 { $path }의 테스트를 찾지 못했습니다
not-text = CPH는 UTF-8 텍스트만 저장하므로 테스트를 추가하지 않았습니다
needs-testlib = { $program }에는 testlib.h가 필요합니다. https://github.com/MikeMirzayanov/testlib 에서 받아 문제 옆에 두거나, --include로 폴더를 지정하세요.
needs-header =
    { $program }에 필요한 헤더가 설치되어 있지 않습니다. --include로 폴더를 지정하세요.
    { $complaint }
problem-comes-first = `banrye verify disk a.py`처럼 문제를 먼저, 파일을 나중에 적습니다.
not-in-checkout = { $root } 아래에 { $name } 문제가 없습니다.
needs-checkout = 번호로 문제를 찾으려면 testcase-ac 저장소를 받아 --problems나 BANRYE_PROBLEMS로 지정하세요.
did-you-mean-quoted = 혹시 '{ $name }'인가요? 따옴표까지 입력하세요.
did-you-mean = 혹시 '{ $name }'인가요?
choose-from = 고를 수 있는 것: { $choices }.
lacks-reference = { $problem }에 banrye가 실행할 수 있는 정답 코드(이름이 correct나 correct_*인 소스 파일, Kattis 패키지라면 accepted 풀이)가 없습니다.
lacks-inputs = { $problem }에 입력(input.spec, generator, singlegen, .in 파일)이 없습니다.
lacks-checker = { $problem } 문제는 스페셜 저지인데 체커가 없어서, 맞는 답도 정답 코드의 답과 다르면 틀렸다고 판정하게 됩니다. 체커를 추가하거나, 답이 실수라면 --tolerance를 주세요.{ $note }
lacks-interactor = { $problem } 문제는 인터랙티브인데 인터랙터(--interactor, 또는 이름이 interactor인 소스 파일)가 없습니다.
lacks-answers = { $problem } 문제는 인터랙티브라서 입력에 정해진 답이 없습니다.
lacks-answers-for-checker = 체커가 출력을 정답과 비교하기만 하는데 정답이 없어서, 어떤 출력이든 통과하게 됩니다. -r로 완전탐색 풀이를 지정하거나, 문제 디렉터리에 correct.* 파일로 넣으세요.
lacks-answer-file = { $problem }에 테스트를 추가하려면 .ans 파일이 필요한데, 정답 풀이에서 이 입력의 .ans를 얻지 못했습니다.
lacks-generator = { $problem }에 생성기가 없습니다.
lacks-shapes = --shape는 내장 문제와 스펙에 쓰는 옵션입니다. { $problem }에는 고를 수 있는 입력 유형이 없습니다.
lacks-mistakes = { $problem }에 알려진 실수(이름이 rejected나 rejected_*인 소스 파일, Kattis 패키지라면 틀려야 하는 풀이)가 없습니다.
lacks-drawing = --trace는 내장 문제만 그릴 수 있는데, { $problem } 문제는 내장 문제가 아닙니다. 답만 보려면 이 옵션을 빼세요.
lacks-two-implementations = --exhaustive는 내장 문제에 쓰는 옵션인데, { $problem } 문제는 내장 문제가 아닙니다.
misnamed-metadata = { $path } 파일을 문제의 메타데이터로 읽었습니다. 이름을 metadata.yaml로 바꾸세요.
metadata-bad-line = { $line }번째 줄이 올바른 YAML이 아니거나, 키가 중복됩니다
metadata-not-yaml = 올바른 YAML이 아닙니다
metadata-no-keys = `timeLimitMs: 2000`처럼 콜론 뒤에 공백이 있는 줄이어야 합니다
metadata-milliseconds = { $key } 값은 2000처럼 밀리초 단위 정수여야 하는데 { $found }입니다
metadata-megabytes = { $key } 값은 512처럼 MB 단위 정수여야 하는데 { $found }입니다
metadata-switch = { $key } 값은 true나 false여야 하는데 { $found }입니다
metadata-languages = { $key }에는 `correct.cpp: cpp17` 같은 줄이 와야 하는데 { $found }입니다
misnamed = { $path }: 이름이 { $name }이어야 합니다.
mistyped-key = { $path }의 '{ $key }' 키는 { $meant }의 오타로 보입니다.
not-source = { $path }: 확장자로 보아 banrye가 실행할 수 있는 소스 파일이 아닙니다.
not-installed = { $path }에 필요한 { $tool } 명령이 설치되어 있지 않습니다.
ambiguous = { $names } 중 어느 것인지 알 수 없어서 하나도 사용하지 않았습니다. 옵션으로 하나를 지정하세요.
may-be-anothers = { $path } 파일은 쓰지 않았습니다. 같은 폴더에 { $other } 파일도 있어서 어느 풀이의 것인지 알 수 없습니다. 이 풀이의 것이라면 { $flag } 옵션으로 지정하세요.
no-sample-fits = { $samples } 예제는 쓰지 않았습니다. { $source } 풀이가 하나도 통과하지 못해서, 앞 문제에서 남은 예제일 수 있습니다. 이 문제의 예제가 맞다면 --sample로 지정하세요.
empty-folder = { $path }: 빈 폴더입니다.
other-language = { $path }: banrye가 실행할 수 없는 언어({ $language })입니다.
malformed = { $path }: 파일 형식이 올바르지 않습니다({ $complaint }).
unsupported-version = { $path }의 형식 버전은 { $version }입니다. banrye는 legacy와 2025-09만 읽습니다.
unsupported-type = { $path }: banrye가 지원하지 않는 문제 유형({ $kind })입니다.
unsupported-scoring = { $path }: 부분 점수 문제이지만 banrye는 점수를 매기지 않습니다. 테스트가 하나라도 틀리면 실패입니다.
unsupported-included-files = { $path }: 풀이와 함께 빌드할 파일이 있지만, banrye는 이를 지원하지 않습니다.
unsupported-build-script = { $path }: 빌드 스크립트가 있지만, banrye는 실행하지 않습니다.
undeclared-validator = problem.yaml에 기본 비교로 채점한다고 되어 있어서 { $path } 검증기는 사용하지 않았습니다.
unclear-program = { $path }: 실행할 메인 파일이 어느 것인지 알 수 없습니다.
unsupported-flag = { $path }: 기본 비교에 준 '{ $flag }' 옵션을 알 수 없거나, 뒤에 와야 할 수가 빠졌습니다.
more-than-input = { $path }: 풀이에 인자나 파일을 주는 테스트인데, banrye는 이를 지원하지 않습니다.
static-validator = { $path } 검증기는 실행하지 않습니다. 채점기에서는 출력과 상관없이 소스 코드 때문에 틀릴 수 있습니다.
submission-rules = { $path } 파일은 읽지 않습니다. 풀이가 받아야 할 판정은 폴더 이름으로만 정합니다.
submission-folder = { $path }: 폴더 이름이 판정 이름이 아니어서 뺐습니다.
unanswered = { $path }: .ans 파일이 없어서 뺐습니다.
value-seconds = 5나 0.5처럼 초 단위의 수여야 합니다
value-positive-seconds = 0초보다 커야 합니다
value-megabytes = { $least } 이상 { $most } 이하인 MB 단위의 수여야 합니다
value-tolerance = 1e-6 같은 수여야 합니다
value-huge-tolerance = 허용 오차가 1 이상이면 정답이 무엇이든 0만 출력해도 통과합니다. 혹시 1e-{ $digits }인가요?
value-page-name = 이름이 .html로 끝나야 합니다
value-table-name = 이름이 .csv로 끝나야 합니다. 표를 화면에 출력하려면 --csv를 파일들 뒤에 쓰세요
value-command = 파일 이름이거나, 'gen.py 10'처럼 파일과 인자를 따옴표로 묶은 것이어야 합니다
value-entry-name = 폴더 없이 파일 이름만 써야 합니다
value-locale = en이나 ko여야 합니다
system-has-no-sanitizers = MinGW에는 새니타이저가 없습니다. --no-sanitize를 주면 이 경고가 나오지 않습니다.
