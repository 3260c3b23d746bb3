// Prints docs/tuning-reference.md.
#include "tuning/reference.hpp"

#include <cstdio>

int main() {
    return std::fputs(coyote::tuning_reference().c_str(), stdout) < 0 ? 1 : 0;
}
