// Package runner is the resident runner for Go (see PROTOCOL.md). rewrite.go makes a program call it.
//
// It is initialised before the program's variables, so Go's own start-up serves as the start of the first test.
package runner

import (
	"encoding/binary"
	"os"
	"reflect"
	"runtime"
	"runtime/metrics"
	"strconv"
	"strings"
	"syscall"
	"unsafe"
)

const (
	goPipe, replyPipe, requestFile, resultFile = 3, 4, 5, 6
	headerBytes                                = 12
	runnerFailed                               = 70

	// A new process gets untouched memory for nothing, where a later test must clear it first.
	mostAllocatedBytes = 16 << 20
	mostClearedBytes   = 256 << 10
)

var (
	request     []byte
	testsLeft   uint32
	nextRecord  int64
	room        int64
	allocations = []metrics.Sample{{Name: "/gc/heap/allocs:bytes"}}
	allocated   uint64
	// An *os.File closes its descriptor when it is collected.
	firstStreams = [...]*os.File{os.Stdin, os.Stdout, os.Stderr}
	streams      [3]*os.File

	isServing, hasEnded bool
)

func init() {
	room = int64(must(strconv.Atoi(os.Getenv("BANRYE_ROOM"))))
	begin()
}

// Serve finishes the first test with run, and calls reset before run in each later one. It never returns.
func Serve(reset, run func()) {
	isServing = true
	serve(reset, run)
}

func serve(reset, run func()) {
	defer func() {
		if hasEnded {
			// The program has called Exit. Whatever its deferred calls have done since is ignored.
			_ = recover()
			go serve(reset, run)
		}
	}()
	for {
		if hasEnded {
			begin()
			reset()
		}
		run()
		end(0)
	}
}

// Exit stands in for os.Exit.
func Exit(status int) {
	end(status)
	if !isServing {
		retire()
	}
	runtime.Goexit()
}

// Zero gives a variable that has no initialiser the value that it starts with.
func Zero(pointer interface{}) {
	variable := reflect.ValueOf(pointer).Elem()
	size := int(variable.Type().Size())
	if size <= mostClearedBytes {
		variable.Set(reflect.Zero(variable.Type()))
		return
	}
	// The kernel clears only the pages that were touched. The collector need not hear of the pointers that
	// are lost, since nothing else of the last test's is left.
	bytes := unsafe.Slice((*byte)(unsafe.Pointer(variable.UnsafeAddr())), size)
	page := os.Getpagesize()
	start := int(-variable.UnsafeAddr()) & (page - 1)
	stop := start + (size-start)&-page
	must(0, syscall.Madvise(bytes[start:stop], syscall.MADV_DONTNEED))
	for _, edge := range [][]byte{bytes[:start], bytes[stop:]} {
		for i := range edge {
			edge[i] = 0
		}
	}
}

// begin waits for a test, and gives it its arguments and streams.
func begin() {
	metrics.Read(allocations)
	if hasEnded && allocations[0].Value.Uint64() > allocated+mostAllocatedBytes {
		retire()
	}
	allocated, hasEnded = allocations[0].Value.Uint64(), false
	for testsLeft == 0 {
		receive()
	}
	testsLeft--
	argumentBytes, inputBytes := takeNumber(), takeNumber()
	arguments, input := strings.Split(string(take(argumentBytes)), "\x00"), take(inputBytes)
	os.Args = append([]string{os.Args[0]}, arguments[:len(arguments)-1]...)

	must(syscall.Pwrite(0, input, 0))
	for descriptor, size := range []int{len(input), 0} {
		must(0, syscall.Ftruncate(descriptor, int64(size)))
		_, failure := syscall.Seek(descriptor, 0, 0)
		must(0, failure)
	}
	// The program may close these, so they are copies.
	for descriptor, stream := range streams {
		_ = stream.Close()
		streams[descriptor] = os.NewFile(uintptr(must(syscall.Dup(descriptor))), firstStreams[descriptor].Name())
	}
	os.Stdin, os.Stdout, os.Stderr = streams[0], streams[1], streams[2]
}

func receive() {
	must(syscall.Write(replyPipe, []byte("D")))
	if must(syscall.Read(goPipe, make([]byte, 1))) == 0 {
		os.Exit(0)
	}
	request = make([]byte, sizeOf(requestFile))
	must(syscall.Pread(requestFile, request, 0))
	allocated += uint64(len(request))
	testsLeft, nextRecord = takeNumber(), 0
}

func take(size uint32) (bytes []byte) {
	bytes, request = request[:size], request[size:]
	return bytes
}

func takeNumber() uint32 {
	return binary.LittleEndian.Uint32(take(4))
}

// end fixes the test's outcome, the first time that it is called.
func end(status int) {
	if hasEnded {
		return
	}
	hasEnded = true
	status &= 0xff
	size := sizeOf(1)
	if nextRecord+headerBytes+size > room {
		if nextRecord > 0 {
			retire()
		}
		status, size = -int(syscall.SIGXFSZ), 0
	}
	record := make([]byte, headerBytes+size)
	binary.LittleEndian.PutUint32(record, uint32(status))
	binary.LittleEndian.PutUint32(record[8:], uint32(size))
	must(syscall.Pread(1, record[headerBytes:], 0))
	nextRecord += int64(must(syscall.Pwrite(resultFile, record, nextRecord)))
}

func retire() {
	must(syscall.Write(replyPipe, []byte("R")))
	os.Exit(0)
}

func sizeOf(descriptor int) int64 {
	var status syscall.Stat_t
	must(0, syscall.Fstat(descriptor, &status))
	return status.Size
}

func must(result int, failure error) int {
	if failure != nil {
		println(failure.Error())
		os.Exit(runnerFailed)
	}
	return result
}
