argument-no-command = '{ $name }' 명령은 없습니다
argument-needs-command = 명령을 적어야 합니다
argument-unexpected = '{ $argument }': 여기에 쓸 수 없는 인자입니다
argument-missing = 꼭 필요한 인자가 빠졌습니다: { $argument }
argument-conflict = 함께 쓸 수 없는 인자입니다: { $argument }, { $other }
argument-needs-value = { $argument }에는 값이 필요합니다
argument-bad-value = '{ $value }': { $argument }에 쓸 수 없는 값입니다
argument-help = 자세한 사용법은 --help에 있습니다.
label-error = 오류
type-the-input = 입력을 치거나 붙여 넣은 뒤 { $keys } 키를 누르세요.
edit-the-draft = 예제를 보고 추측한 것입니다. 범위는 지문에 맞게 고치고, 지문의 조건은 `where`로 추가하세요.
watching = { "\u000A" }파일이 바뀌기를 기다립니다. 끝내려면 Ctrl-C를 누르세요.{ "\u000A" }
label-judges-error = 문제 쪽 오류
label-input = 입력
whole-input = { "\u000A" }입력 전체: { $path }
label-warning = 경고
seed = 시드 { $seed }
page-written = 보고서를 저장했습니다: { $path }
table-written = 표를 저장했습니다: { $path }
not-written = 이번 실행에서는 { $path } 파일을 쓰지 못했습니다
pairs-written = { $folder }에 저장했습니다: { $count }(시드 { $seed }){ "\u000A" }
problem-written =
    만든 파일: { $names }

    먼저 실행해 본 다음, 문제에 맞게 파일을 고치세요:
      { $verify }
      { $crosscheck }{ "\u000A" }
crate-written =
    크레이트를 만들었습니다. vendor/에 banrye 라이브러리 사본이 있습니다.

    src/lib.rs에 스펙과 두 함수를 적은 다음:
      cd { $folder }
      cargo test
      cargo fuzz run -s none pair    # 먼저 cargo install --locked cargo-fuzz{ "\u000A" }
differed-once =
    이 입력에서 두 함수의 답이 한 번 달랐고, 다시 실행하니 같았습니다:
    { $input }
input-is-in = 입력을 저장했습니다: { $path }
a-panic = 패닉
function-failed-disputed =
    정답은 { $expected }, 결과는 { $actual }입니다. 해석이 갈리는 입력:
    { $input }
function-failed =
    정답은 { $expected }, 결과는 { $actual }입니다. 입력:
    { $input }
corpus-no-mistakes = 알려진 실수는 없습니다
corpus-catches-one = 알려진 실수를 잡습니다
corpus-catches-all = 실수 { $mistakes }가지를 모두 잡습니다
corpus-catches-variants = 실수 { $mistakes }가지와 그 변형 { $variants }가지를 모두 잡습니다
corpus-right = 항목 { $entries }개가 모두 올바르고, { $caught }
corpus-no-answer = { $path }: .out 파일이 없습니다
corpus-misses-variants = { $folder }: { $id }의 변형 { $variants }가지 중 { $missed }가지를 잡는 항목이 없습니다
corpus-misses = { $folder }: { $id } 실수를 잡는 항목이 없습니다
corpus-unchanged = { $problem }: 바꿀 것이 없습니다{ "\u000A" }
corpus-dropped = { $path } 삭제: 다른 항목으로도 같은 실수를 모두 잡습니다
corpus-shrank = { $path } 축소: 토큰 { $from }개에서 { $to }개로
corpus-lowered = { $path } 축소: 수를 더 작게
corpus-added = { $path } 추가
corpus-duplicate = { $path } 항목과 같아서 건너뜀
seconds = { $seconds }초
crosscheck-disagree = { $first }, { $second } 두 구현의 결과가 다릅니다
crosscheck-agree-on-all = { $first }, { $second } 두 구현이 { $cases } 전부에서 일치합니다
crosscheck-agree = { $first }, { $second } 두 구현이 { $cases }에서 일치합니다
crosscheck-accepted = { $name }: { $tests }에서 통과했습니다
crosscheck-not-accepted = { $name }: 통과해야 하는데 통과하지 못했습니다
crosscheck-only-reference = { $name }: 유일한 정답 코드이고, { $tests }에서 문제없이 실행됩니다
crosscheck-agrees = { $name }: { $tests }에서 { $oracle }의 답과 일치합니다
crosscheck-disagrees = { $name }: { $oracle }의 답과 다릅니다
crosscheck-caught = - 예상대로 틀립니다: { $origin }에서 { $headline }
crosscheck-earned = - 예상대로 틀립니다: { $origin }에서 { $verdict }
crosscheck-too-slow = - 예상대로 느립니다. 제한은 { $limit }초인데 { $time }초가 걸렸습니다. `verify`는 제한의 두 배까지는 의심으로만 봅니다
crosscheck-other-verdict = - 예상한 판정은 '{ $declared }'인데, { $origin }에서 나온 판정은 '{ $headline }'입니다
crosscheck-not-caught = - 틀려야 하는데 반례를 찾지 못했습니다: { $inputs }에서 { $headline }
column-test = 테스트
crosscheck-found-for = { $column }번의 반례
and = ,{ " " }
found-samples = { $place }({ $editor })에서 찾았습니다: { $parts }
found-reference = 정답 코드를 찾았습니다: { $path }
found-generator = 생성기를 찾았습니다: { $path }
found-spec = 스펙을 찾았습니다: { $path }
found-interactor = 인터랙터를 찾았습니다: { $path }
test-added = { $editor }의 테스트를 { $path }에 추가했습니다
test-present = { $editor }에 이미 있는 테스트입니다
limits = 제한 { $time }초, { $memory } MB
listening = { $address }에서 기다립니다. 문제 페이지에서 Competitive Companion 버튼을 누르세요. 끝내려면 Ctrl-C를 누르세요.
task-written = { $folder } 폴더를 만들었습니다: { $parts }
task-interactive = { "  " }인터랙티브 문제입니다. 인터랙터를 추가하고, 인터랙터만 아는 입력의 형식을 input.spec에 적으세요.
task-draft = { "  " }{ $DRAFT } 파일을 지문과 비교해 고친 뒤 이름을 input.spec으로 바꾸세요. 완전탐색 풀이는 brute.py로 추가하세요.
refused-not-http = 요청을 끝까지 보내지 않은 연결을 거부했습니다
refused-not-post = POST가 아닌 요청을 거부했습니다
refused-web-page = 웹 페이지({ $origin })에서 온 요청을 거부했습니다
refused-no-length = Content-Length가 없는 요청을 거부했습니다
refused-too-large = 너무 큰 요청을 거부했습니다. 문제 하나는 { $most } MiB까지입니다
refused-no-problem = 문제가 들어 있지 않은 요청을 거부했습니다: { $complaint }
toolchain-not-found = 없음. 설치할 것: { $install }
label-languages = 언어
label-files = 파일
role-references = 정답 코드
role-spec = 스펙
role-generators = 생성기
role-fixed = 고정 입력
role-validator = 검증기
role-checker = 체커
role-interactor = 인터랙터
listing = 백준 { $number }번 { $title };{ " " }
listed-limits = { $seconds }초, { $megabytes } MB
set-suspect = 줄인 의심 사례: 지문과 비교해 보세요
set-counterexample = 줄인 반례
set-catches = 여기서 틀리는 풀이: { $catches }
set-unanswered = 답 없음
set-written = { $written }를 저장했고, { $duplicates }를 뺐습니다(시드 { $seed }){ "\u000A" }
set-uncaught = { $id }의 반례는 찾지 못했습니다.{ "\u000A" }
stage-building = { $file } 빌드 중
stage-building-problem = { $problem }의 프로그램 빌드 중
stage-building-sanitized = 새니타이저를 켜고 빌드 중
stage-precompiling = { $header } 미리 컴파일 중(처음 한 번만, 몇 초 걸립니다)
stage-testing = 번째 테스트: { $file }
stage-deriving = 검증기에서 입력의 범위를 알아내는 중
stage-testing-derived = 번째 파생 입력 테스트
stage-building-traced = 커버리지 추적용으로 빌드 중
stage-fuzzing = 번째 퍼징 테스트
stage-testing-sanitized = 번째 새니타이저 테스트
stage-testing-past-prints = 번째 테스트(디버그 출력은 무시)
stage-shrinking = 번째 실행: 입력을 줄이는 중
stage-explaining = 원인을 찾는 중
stage-seeking = 번째 입력: { $id }
stage-sampling = 번째 입력: { $problem }
stage-writing = 입력
stage-writing-tests = 경계 입력과 가장 큰 입력을 쓰는 중
stage-minimizing = { $problem } 최소화 중
stage-progress = { $what } { $percent }%, 남은 시간 { $time }
function-suspected =
    의심: { $failure }
    { $doubt }
crosscheck-suspect = { $name }: 통과해야 하는데 의심 사례가 있습니다
crosscheck-interrupted = 중단됨. 지금까지의 { $cases }에서는 { $first }, { $second }의 답이 같습니다
check-the-learnt-spec = 검증기와 문제의 원래 입력에서 알아낸 스펙입니다. learnt 표시가 있는 줄을 지문과 대조한 뒤 input.spec으로 저장하세요.
stage-testing-worst-cases = 최악의 경우 테스트
stage-testing-unanswered = 정답이 없는 출력을 검사하는 중
