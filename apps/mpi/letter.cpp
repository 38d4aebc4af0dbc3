#include "letter.hpp"

#include <mpi.h>

#include <cstring>

namespace quadrille::mpi {
namespace {

template <class Number>
void put(std::string& body, Number number) {
  body.append(reinterpret_cast<const char*>(&number), sizeof number);
}

template <class Number>
Number take(std::string_view& body) {
  Number number{};
  std::memcpy(&number, body.data(), sizeof number);
  body.remove_prefix(sizeof number);
  return number;
}

nets::WorkUnit take_unit(std::string_view& body) {
  nets::WorkUnit unit{.floor = take<int>(body)};
  unit.path.resize(take<std::size_t>(body));
  for (auto& branch : unit.path) branch = take<nets::Path::value_type>(body);
  return unit;
}

}  // namespace

int own_rank() {
  int rank = 0;
  MPI_Comm_rank(MPI_COMM_WORLD, &rank);
  return rank;
}

int rank_count() {
  int count = 0;
  MPI_Comm_size(MPI_COMM_WORLD, &count);
  return count;
}

void send(const Letter& letter) {
  MPI_Send(letter.body.data(), static_cast<int>(letter.body.size()), MPI_BYTE, letter.rank,
           static_cast<int>(letter.subject), MPI_COMM_WORLD);
}

bool has_mail() {
  int waiting = 0;
  MPI_Iprobe(MPI_ANY_SOURCE, MPI_ANY_TAG, MPI_COMM_WORLD, &waiting, MPI_STATUS_IGNORE);
  return waiting != 0;
}

Letter receive() {
  MPI_Status status;
  MPI_Probe(MPI_ANY_SOURCE, MPI_ANY_TAG, MPI_COMM_WORLD, &status);
  int bytes = 0;
  MPI_Get_count(&status, MPI_BYTE, &bytes);
  Letter letter{static_cast<Subject>(status.MPI_TAG), status.MPI_SOURCE, std::string(bytes, '\0')};
  MPI_Recv(letter.body.data(), bytes, MPI_BYTE, letter.rank, status.MPI_TAG, MPI_COMM_WORLD,
           MPI_STATUS_IGNORE);
  return letter;
}

std::string pack(const nets::WorkUnit& unit) {
  std::string body;
  put(body, unit.floor);
  put(body, unit.path.size());
  for (const auto branch : unit.path) put(body, branch);
  return body;
}

std::string pack(const nets::UnitResult& result) {
  std::string body;
  put(body, result.nets);
  put(body, result.work);
  put(body, result.rest.size());
  for (const nets::WorkUnit& unit : result.rest) body += pack(unit);
  return body + result.text;
}

nets::WorkUnit unpack_unit(std::string_view body) { return take_unit(body); }

nets::UnitResult unpack_result(std::string_view body) {
  nets::UnitResult result{.nets = take<std::uint64_t>(body), .work = take<std::uint64_t>(body)};
  result.rest.resize(take<std::size_t>(body));
  for (nets::WorkUnit& unit : result.rest) unit = take_unit(body);
  result.text = body;
  return result;
}

}  // namespace quadrille::mpi
