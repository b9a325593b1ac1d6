engine-slower = { $program }: 빠른 엔진을 쓰지 못해 테스트마다 새 프로세스로 실행했습니다.
engine-not-built = 엔진을 빌드하지 못했습니다: { $cause }
engine-declined = 테스트가 끝난 뒤에도 영향이 남을 수 있는 기능({ $uses })을 씁니다.
engine-its-runner = 엔진
engine-not-started = 엔진이 시작되지 않았습니다. { $ended } { $remarks }
engine-differed = 빠른 엔진에서는 다르게 동작합니다.
engine-false-alarms = 빠른 엔진에서만 비정상 종료하거나 제한을 넘은 일이 여러 번 있었습니다.
engine-missed-flood = 빠른 엔진에서는 출력 초과를 감지하지 못했습니다.
unmutated = 입력을 변형하면 조건에 어긋날 수 있어서, 생성한 입력만으로 퍼징했습니다. 변형까지 하려면 스펙을 주거나, 검증기를 주고 --no-derived를 빼세요.
unguided-language = { $program }의 실행 경로를 보지 않고 입력을 변형했습니다. C, C++, Rust, Python 소스만 추적할 수 있습니다.
unguided-interactive = 인터랙티브 문제는 추적하지 않으므로, { $program }의 실행 경로를 보지 않고 입력을 변형했습니다.
unguided-silent = 추적용 빌드에서 실행 기록을 얻지 못해, { $program }의 실행 경로를 보지 않고 입력을 변형했습니다. 프로그램이 표준 출력을 닫지 않고, main의 return이나 exit로 끝나야 합니다.
unguided-not-built =
    추적용으로 빌드하지 못해, { $program }의 실행 경로를 보지 않고 입력을 변형했습니다.
    { $cause }
java-too-new =
    채점 서버의 Java { $release }에서는 이 파일이 컴파일되지 않습니다. 여기서는 더 새로운 Java로 검사했습니다.
    { $complaint }
static-data = 전역 데이터가 { $used } MB인데 메모리 제한은 { $limit } MB입니다. 여기서는 실제로 접근한 부분만 계산하지만, 채점 서버는 전부 계산할 수도 있습니다. 전역 배열을 줄이세요.
undefined-behaviour-behind = { $finding }. 위 입력으로 새니타이저를 돌린 결과입니다.
try-pypy = { " " }계산은 PyPy가 보통 몇 배 빠릅니다. --lang pypy로 검사해 보고 PyPy3로 제출하세요.
slow = { $time }초가 걸렸습니다. 제한은 { $limit }초입니다.{ $reference }{ $hint }
same-answer = 모든 입력의 답이 같았습니다('{ $answer }'). 그것만 출력하는 프로그램도 통과합니다.
no-output = 이 입력에 아무것도 출력하지 않습니다. 답을 출력하고 flush했나요?
declare-int-main = { " " }`int main`으로 선언하고 0을 반환하세요.
fails-after-answer = 답은 맞게 출력하지만, 채점을 통과하려면 종료 코드도 0이어야 합니다.{ $hint }
fails-simplest = 가장 간단한 입력에서도 실패합니다.
fails-simplest-because = 가장 간단한 입력에서도 실패합니다. { $cause }
shrink-incomplete = 입력을 끝까지 줄이지 못했습니다. 더 작은 반례가 있을 수 있습니다.
diagnosis-incomplete = 시간이 모자라 알려진 실수와 다 비교하지 못했습니다. 그중 하나가 원인일 수도 있습니다.
memory-limit-raised = 메모리 제한 { $limit } MB로는 여기서 이 언어의 런타임을 돌리기에도 빠듯해서 { $generous } MB로 검사했습니다. 그래도 더 낮은 제한을 쓰려면 --memory-limit으로 지정하세요.
crashed-under = { $limit } 이 제한 탓에 실패했을 수 있으니, 제한을 풀고 다시 실행하세요.
no-landlock = 이 커널에는 Landlock이 없어서, 풀이가 작업 폴더 밖에 파일을 쓰거나 네트워크에 연결할 수 있습니다.
no-tcp-containment = 이 커널의 Landlock은 TCP 연결을 막지 못합니다. Linux 6.7부터 막을 수 있습니다.
input-not-saved = 입력을 저장하지 못했습니다: { $cause }.
cache-unusable = 빌드 캐시를 쓸 수 없어서 이번 빌드는 보관하지 않습니다({ $cause }).
too-much-saved = 시간이 다 되어, 저장해 둔 반례 중 오래된 { $skipped }개는 실행하지 않았습니다.
saved-skipped = { $path } 파일을 건너뛰었습니다: { $why }
left-out = { $why } 그래서 뺐습니다.
from-earlier-generator = 예전 생성기가 만들어 저장해 둔 입력이라, 지금의 생성기는 만들지 않을 수 있습니다. 지문의 조건에 어긋난다면 { $folder } 폴더를 지우거나 --no-saved를 주세요.
seeds-skipped = 생성기가 올바른 입력을 만들지 못한 시드 몇 개를 건너뛰었습니다. 그중 하나: { $first }
give-reference-longer = { " " }--reference-time으로 시간을 더 줄 수 있습니다.
out-of-reach =
    { $tokens }로 이루어진 입력에서 { $why }
    그 정도 크기부터는 정답 코드의 답과 비교하지 않았습니다.{ $hint }
no-reference = 정답 코드가 없어서 틀린 답도 통과합니다. -r로 완전탐색 풀이를 지정하세요.
sample-unanswered = { $path } 옆에서 .out이나 .ans로 끝나는 정답 파일을 찾지 못했습니다.
difference-varies = 이 입력에서 답이 달랐는데, 다시 실행하니 같았습니다. 어느 한 풀이의 결과가 실행할 때마다 달라집니다.
no-validator = 검증기가 없어서 값은 바꾸지 못하고, 실행한 입력 중 가장 작은 반례를 골랐습니다. 서로 독립인 테스트 케이스만 통째로 뺄 수 있습니다. 검증기나 --spec이 있으면 대개 토큰 몇 개까지 줄일 수 있습니다.
validator-only = 이 입력은 검증기({ $validator })를 통과했지만, 검증기가 지문의 조건을 모두 확인하지는 않을 수 있습니다.
same-for-every-seed = 생성기({ $generator })가 시드를 무시합니다. 시험한 모든 시드에서 같은 입력을 출력했습니다.
differs-for-one-seed = 생성기({ $generator })가 시드를 무시합니다. 같은 시드에도 다른 입력을 출력해서 결과를 재현할 수 없습니다.
ignores-seed = { $seen } 첫 번째 인자를 난수의 시드로 쓰세요.
largest-trimmed = 스펙이 { $most } MiB보다 큰 입력을 허용해서, 가장 큰 입력을 그 크기에 맞춰 줄였습니다. 지문에 합의 제한이 있다면 `where sum(n) <= 2e5` 같은 조건을 추가하세요.
unread-output = 인터랙터({ $interactor })가 OUTPUT 파일에 쓰는데, 그것을 읽을 체커가 없습니다. 종료 코드만 반영했습니다.
measured-time-limit = 패키지에 시간 제한이 없습니다. { $name }의 실행 시간이 { $time }초이므로, 패키지의 규칙에 따라 여기서는 { $limit }초로 정했습니다. 실제 제한은 --time-limit으로 지정하세요.
assumed-time-limit = 패키지에 시간 제한이 없습니다. 정답 풀이의 시간을 재기 전까지는 { $limit }초로 봅니다.
own-tests-only = 패키지에 든 테스트만 실행하고, 입력은 줄이지 않습니다. 새 입력에는 .ans 파일이 필요한데, 실행할 수 있는 정답 풀이의 출력을 패키지의 채점기가 .ans로 받아 주지 않습니다.
was-interrupted = 실행이 중단되어, 지금까지 찾은 것만 보여 줍니다.
other-files-advice = 제출은 파일 하나만 할 수 있으니, 채점 서버에 없는 코드는 제출 전에 소스에 붙여 넣으세요.
other-files = 다른 파일도 사용합니다: { $named }. { $advice }
other-files-and-more = 다른 파일도 사용합니다: { $named } 외 { $more }개. { $advice }
encoding-marked = BOM이 붙은 UTF-8
encoding-legacy = 옛 인코딩
encoding = 파일이 { $name } 형식으로 저장되어 있어서, 일반 UTF-8 사본으로 빌드했습니다.
repair-package = { " " }`package { $package };` 줄을 지우세요.
repair-rename = { " " }`{ $class }` 클래스의 이름을 `Main`으로 바꾸세요.
repair-public = { " " }`{ $class }` 클래스에서 `public`을 지우세요.
repair-java-names = 제출하려면 클래스 이름이 Main이어야 하고 패키지가 없어야 합니다.{ $steps }
redirect-writes = { $line }번째 줄이 파일에 쓰기 때문에, 대신 표준 출력을 연결했습니다.
redirect-reads = { $line }번째 줄이 파일을 읽기 때문에, 대신 표준 입력을 연결했습니다.
redirect-pasted = { $line }번째 줄이 코드에 적힌 텍스트를 읽기 때문에, 대신 표준 입력을 연결했습니다.
redirect-unless = { "\u000A" }NAME.in과 NAME.out을 써야 하는 문제라면 --file-io NAME을 주세요.
redirect = { $seen } 제출하기 전에 지우거나 고치세요: { $code }{ $unless }
no-sanitizers = 정의되지 않은 동작은 검사하지 않았습니다: { $cause }
needs-sanitizer-runtime = { " " }libasan과 libubsan이 필요합니다.
sanitizer-build-failed = 새니타이저 빌드에 실패했습니다({ $line }).{ $hint }
place-last = 마지막 수
place-glued = 마지막 수의 끝자리
place-first = 첫 번째 수
place-above = 마지막 { $lines } 앞의 수
prints-nothing-else = 출력의 { $place }가 정답이고, 시험한 { $inputs }에서 모두 그랬습니다. 디버그 출력을 지우세요.
prints-only-doubtful = 해석이 갈리는 입력만 빼면 출력의 { $place }가 항상 정답입니다. 디버그 출력을 지우세요.
prints-certain = 출력에 답 말고 다른 것이 섞여 있습니다.
prints-likely = 출력에 답 말고 다른 것이 섞여 있는 것 같습니다.
prints-wrong-too = 디버그 출력을 지우세요. 다만 이 입력에서는 { $place }도 틀렸습니다.
prints-pass-limit = 디버그 출력을 지우세요. 이 입력에서는 그 때문에 제한을 넘었을 수 있고, 그 뒤로는 로직을 검사하지 못했습니다.
prints-another-fault = 디버그 출력을 지우세요. 다만 이 반례는 디버그 출력 때문이 아닙니다.
solves-other = { $other } 문제의 풀이로 보입니다. `banrye verify { $other }`로 검사해 보세요.
never-reads = 표준 입력을 전혀 읽지 않습니다. 파일이나 코드에 적힌 텍스트에서 입력을 받나요?
stops-before-reading = 입력을 읽기도 전에 멈춥니다.
maybe-another-problem = { $problem } 문제의 풀이가 맞나요? 입력을 맞는 순서로 읽고 있나요?
unguided-system = Windows에서는 실행 경로를 추적할 수 없어서, { $program }의 실행 경로를 보지 않고 입력을 변형했습니다.
no-sandbox = 이 운영체제에서는 샌드박스를 쓸 수 없어서, 풀이가 사용자의 파일을 바꾸거나 네트워크에 연결할 수 있습니다.
narrow-long = { $line }번째 줄의 `long`은 여기서는 32비트, 대부분의 채점 서버에서는 64비트입니다. 여기서만 오버플로가 날 수 있으니 `long long`을 쓰세요.
varies-unexplained = 같은 입력에서 결과가 달라진다면 난수, 현재 시각, 해시 집합의 순회 순서, 초기화하지 않은 변수를 확인하세요.
encoding-refused = { $encoding } 이 언어는 이 인코딩을 읽지 못하니, 코드를 복사해 제출하거나 일반 UTF-8로 저장하세요.
own-reference = 풀이와 정답 코드가 같은 프로그램이라, 답이 틀려도 통과합니다. 다른 풀이를 정답 코드로 지정하세요.
references-differ =
    banrye가 만들고 검증기가 통과시킨 입력에서 정답 코드끼리 답이 달라, 그 입력은 뺐습니다. 정답 코드 중 하나가 틀렸거나, 검증기가 확인하지 않는 조건을 어긴 입력입니다.
    { $fault }
    입력:
    { $input }
may-wrap = 정답 코드({ $reference })의 답이 { $bits }비트 오버플로가 난 값처럼 보였습니다.
lone-reference = 정답은 정답 코드({ $reference }) 하나로만 구했습니다.
wraps-behind = { $finding }. 위 입력에서 이 줄의 정수가 오버플로됩니다.
