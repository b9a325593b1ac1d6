library-elsewhere =
    { $missing }
    이미 받아 두었다면 { $flag } 옵션으로 위치를 알려 주세요.
needs-gcc =
    { $program }: GCC에는 있고 이 컴퓨터의 Clang에는 없는 기능을 씁니다. 프로그램이 틀렸다는 뜻은 아닙니다. GCC를 설치하고(Mac에서는 brew install gcc), CC나 CXX에 Clang을 지정했다면 지우세요.
    { $complaint }
only-on-the-judge = { $program }: { $name } 때문에 이 컴퓨터에서는 빌드할 수 없습니다. Linux나 x86 CPU가 있어야 하는 기능입니다. 프로그램이 틀렸다는 뜻은 아닙니다.
stack-capped =
    { $program }: 스택을 거의 다 쓴 채 비정상 종료했지만 판정하지 않습니다. 스택을 { $allowed } MB까지 쓸 수 있어야 하는데, 이 시스템이나 셸은 { $most } MB로 제한합니다(ulimit -Hs). 제한을 높여 보세요. Mac에서는 높일 수 없습니다. 입력:
    { $input }
only-ubsan = AddressSanitizer를 쓸 수 없어서, 할당한 메모리를 벗어난 접근은 놓칠 수 있습니다. 나머지 검사는 했습니다. 원인: { $cause }
sanitizer-too-slow = 새니타이저를 켜면 너무 느려서 가장 큰 입력은 끝까지 돌리지 못했습니다. 큰 입력에서만 생기는 정의되지 않은 동작은 놓칠 수 있습니다.
sanitizer-hangs = 새니타이저를 켜면 빈 프로그램도 끝나지 않습니다. 일주일 안에 다시 시도합니다.
line-unknown = { $file }(줄 번호 모름)
rust-edition = 먼저 시도한 에디션에서는 컴파일되지 않고 Rust { $edition }에서 컴파일됩니다. 제출할 때 Rust { $edition } 에디션을 고르세요.
newer-main = 채점 서버의 Java { $release }에서는 { $line }번째 줄의 `main`이 실행되지 않습니다: `{ $code }`. `public static void main(String[] args)`로 선언하세요.
io-not-found = 그런 파일이나 폴더가 없습니다(오류 { $code })
io-denied = 권한이 없습니다(오류 { $code })
io-is-folder = 파일이 아니라 폴더입니다(오류 { $code })
io-is-no-folder = 폴더가 아닙니다(오류 { $code })
io-exists = 같은 이름이 이미 있습니다(오류 { $code })
io-full = 디스크에 남은 공간이 없습니다(오류 { $code })
io-read-only = 읽기 전용 파일 시스템입니다(오류 { $code })
io-address-in-use = 다른 프로그램이 쓰고 있습니다(오류 { $code })
