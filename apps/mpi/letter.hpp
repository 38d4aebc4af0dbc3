// The messages between rank 0 and the workers. All ranks run the same program on one kind of
// machine, so numbers travel as they lie in memory.
#pragma once

#include <cstdint>
#include <string>

#include "nets/search/explorer.hpp"

namespace quadrille::mpi {

enum class Subject : std::uint8_t { job, unit, result, dismissal };

struct Letter {
  Subject subject{};
  int rank = 0;  // the other end
  std::string body;
};

int own_rank();
int rank_count();

void send(const Letter& letter);
bool has_mail();
// Waits for a letter from any rank.
Letter receive();

std::string pack(const nets::WorkUnit& unit);
std::string pack(const nets::UnitResult& result);
nets::WorkUnit unpack_unit(std::string_view body);
nets::UnitResult unpack_result(std::string_view body);

}  // namespace quadrille::mpi
