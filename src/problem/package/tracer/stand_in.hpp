// Stands in for testlib.h, so that a validator says what it reads: each value, with its name and its bounds. Run
// backwards, it takes each value from a list for its place, and not from an input. mod.rs describes the messages.
//
// No promise is checked here: the real validator does that. One that uses more of testlib than is here does not
// compile, and its layout is drafted from the examples instead.

#include <algorithm>
#include <cctype>
#include <climits>
#include <cmath>
#include <cstdarg>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <functional>
#include <limits>
#include <map>
#include <set>
#include <string>
#include <sys/wait.h>
#include <unistd.h>
#include <vector>

namespace banrye {

typedef long long Number;
enum Message { PLACE, CALL, FINISHED, ENDED };

// Either kind of string, without a copy.
struct Text {
    const char* start;
    Text(const char* text) : start(text) {}
    Text(const std::string& text) : start(text.c_str()) {}
};

struct Place {
    Number key;
    Number calls;
    std::string pattern;
    // What it takes in turn when it is run backwards.
    std::vector<std::string> texts;
};

static int from_banrye, to_banrye;
static bool is_forwards;
static std::string text, outbox;
static size_t cursor;
static std::vector<Place*> places;
// The first line counts as following a line end.
static Number line_ends = 1, calls, given, most_calls;

inline void receive(void* into, size_t size) {
    for (char* at = static_cast<char*>(into); size > 0;) {
        ssize_t got = read(from_banrye, at, size);
        if (got <= 0) _exit(0);
        at += got, size -= got;
    }
}

inline Number receive_number() {
    Number number;
    receive(&number, sizeof number);
    return number;
}

inline std::string receive_text() {
    std::string received(receive_number(), 0);
    receive(&received[0], received.size());
    return received;
}

inline void put(Number number) { outbox.append(reinterpret_cast<char*>(&number), sizeof number); }

inline void put(const char* start, size_t size) {
    put(size);
    outbox.append(start, size);
}

inline void send() {
    for (size_t sent = 0; sent < outbox.size();) {
        ssize_t written = write(to_banrye, outbox.data() + sent, outbox.size() - sent);
        if (written <= 0) _exit(0);
        sent += written;
    }
    outbox.clear();
}

[[noreturn]] inline void finish() {
    put(FINISHED);
    send();
    _exit(0);
}

inline Place& place_with(Number key) {
    for (Place* place : places)
        if (place->key == key) return *place;
    places.push_back(new Place());
    places.back()->key = key;
    return *places.back();
}

inline void receive_texts() {
    most_calls = receive_number();
    for (Number count = receive_number(); count > 0; count--) {
        Place& place = place_with(receive_number());
        for (Number texts = receive_number(); texts > 0; texts--, given++) place.texts.push_back(receive_text());
    }
}

// Each order gets a copy of the process as it is before the validator has done anything.
inline void serve() {
    from_banrye = dup(0), to_banrye = dup(1);
    close(0);
    dup2(2, 1);
    for (;;) {
        is_forwards = receive_number();
        pid_t child = fork();
        if (child == 0) break;
        if (child < 0 || waitpid(child, nullptr, 0) < 0) _exit(1);
        put(ENDED);
        send();
    }
    if (is_forwards) text = receive_text();
    else receive_texts();
}

// A place is a line of the validator and a name. Digits are left out, since many names hold an index.
inline Place& enter(bool reads_words, Text name, int line, Text pattern) {
    uint32_t hash = 2 * line + reads_words;
    for (const char* letter = name.start; *letter; letter++)
        if (*letter < '0' || *letter > '9') hash = hash * 1000003 + *letter;
    Place& place = place_with(hash);
    if (place.calls++ == 0 || place.pattern != pattern.start) {
        place.pattern = pattern.start;
        put(PLACE), put(place.key), put(name.start, strlen(name.start));
        put(reads_words), put(pattern.start, strlen(pattern.start));
    }
    if (++calls > most_calls && !is_forwards) finish();
    return place;
}

inline void note(const Place& place, Number low, Number high, const std::string& value) {
    put(CALL), put(place.key), put(line_ends), put(low), put(high), put(value.data(), value.size());
    line_ends = 0;
}

inline std::string take(const Place& place, bool is_line) {
    if (!is_forwards) return place.texts.empty() ? "1" : place.texts[(place.calls - 1) % place.texts.size()];
    size_t start = std::min(is_line ? cursor : text.find_first_not_of(" \t\r\n", cursor), text.size());
    cursor = std::min(text.find_first_of(is_line ? "\n" : " \t\r\n", start), text.size());
    return text.substr(start, cursor - start);
}

inline void pass(char letter) {
    line_ends += letter == '\n';
    cursor++;
}

inline Number number(Number low, Number high, Text name, int line) {
    if (low > high) _exit(0);
    Place& place = enter(false, name, line, "");
    Number value = std::min(std::max(atoll(take(place, false).c_str()), low), high);
    note(place, low, high, std::to_string(value));
    return value;
}

inline std::string word(bool is_line, Text pattern, Text name, int line) {
    Place& place = enter(true, name, line, pattern);
    std::string value = take(place, is_line);
    note(place, 0, 0, value);
    if (is_line) pass('\n');
    return value;
}

// Whether anything but these letters stands before the end of the input. Backwards, it ends when its texts do.
inline bool goes_on(const char* ignored, bool in_line) {
    if (!is_forwards) return !in_line && calls < given;
    size_t next = text.find_first_not_of(ignored, cursor);
    return next != std::string::npos && !(in_line && text[next] == '\n');
}

#define BANRYE_PLACE Text name = "", int line = __builtin_LINE()

struct Stream {
    int readInt(int low, int high, BANRYE_PLACE) { return number(low, high, name, line); }
    Number readLong(Number low, Number high, BANRYE_PLACE) { return number(low, high, name, line); }
    int readInt(int line = __builtin_LINE()) { return readLong(line); }
    Number readLong(int line = __builtin_LINE()) { return number(LLONG_MIN, LLONG_MAX, "", line); }

    template <class Item>
    std::vector<Item> list(int size, Item low, Item high, Text name, int line) {
        std::vector<Item> items;
        for (int at = 0; at < size; at++) {
            if (at > 0) pass(' ');
            items.push_back(number(low, high, name, line));
        }
        return items;
    }
    std::vector<int> readInts(int size, int low, int high, Text name = "", int = 1, int line = __builtin_LINE()) {
        return list(size, low, high, name, line);
    }
    std::vector<Number> readLongs(int size, Number low, Number high, Text name = "", int = 1,
                                  int line = __builtin_LINE()) {
        return list(size, low, high, name, line);
    }

    std::string readToken(Text pattern = "", BANRYE_PLACE) { return word(false, pattern, name, line); }
    std::string readWord(Text pattern = "", BANRYE_PLACE) { return word(false, pattern, name, line); }
    std::string readLine(Text pattern = "", BANRYE_PLACE) { return word(true, pattern, name, line); }
    std::string readString(Text pattern = "", BANRYE_PLACE) { return word(true, pattern, name, line); }

    double readDouble(double, double, BANRYE_PLACE) { return atof(word(false, "", name, line).c_str()); }
    double readStrictDouble(double low, double high, int, int, BANRYE_PLACE) {
        return readDouble(low, high, name, line);
    }

    char readChar(char letter) { return pass(letter), letter; }
    char readSpace() { return readChar(' '); }
    void readEoln() { pass('\n'); }
    void readEof() { finish(); }

    bool eof() { return !goes_on("", false); }
    bool seekEof() { return !goes_on(" \t\r\n", false); }
    bool eoln() {
        bool is_over = !goes_on("", true);
        if (is_over) pass('\n');
        return is_over;
    }
};

}  // namespace banrye

static banrye::Stream inf;
enum TResult { _ok, _wa, _pe, _fail };

inline void registerValidation(int = 0, char** = nullptr) { banrye::serve(); }
inline void setTestCase(int) {}
inline void unsetTestCase() {}

inline void ensuref(bool, const char*, ...) {}
#define ensure(holds) ensuref(holds, "")

[[noreturn]] inline void quitf(TResult, const char*, ...) { _exit(0); }

inline std::string format(banrye::Text pattern, ...) {
    char buffer[512];
    va_list values;
    va_start(values, pattern);
    vsnprintf(buffer, sizeof buffer, pattern.start, values);
    va_end(values);
    return buffer;
}

template <class Value>
std::string vtos(Value value) {
    return std::to_string(value);
}
