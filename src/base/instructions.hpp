// Released binaries run on any processor, so wide instructions are chosen at run time. A fast
// routine takes an Instructions argument, which lets tests hold it against its portable twin.
#pragma once

#include <cstdint>

#if defined(__x86_64__)
#define QUADRILLE_HAS_AVX2 1
// Marks a function that may be called only under Instructions::avx2.
#define QUADRILLE_AVX2 __attribute__((target("avx2,bmi,bmi2,lzcnt,popcnt")))
#else
#define QUADRILLE_HAS_AVX2 0
#endif

namespace quadrille {

enum class Instructions : std::uint8_t { portable, avx2 };

inline Instructions best_instructions() {
#if QUADRILLE_HAS_AVX2
  if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2")) return Instructions::avx2;
#endif
  return Instructions::portable;
}

}  // namespace quadrille
