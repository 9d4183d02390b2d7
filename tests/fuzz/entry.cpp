#include "tests/fuzz/fuzzing.h"

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size)
{
    yendor::fuzz::feed(yendor::fuzz::Input::YENDOR_FUZZ_INPUT, QByteArray(data, static_cast<qsizetype>(size)));
    return 0;
}
