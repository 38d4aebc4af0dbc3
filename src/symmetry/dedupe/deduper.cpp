#include "symmetry/dedupe/deduper.hpp"

#include "symmetry/dedupe/bytes.hpp"
#include "symmetry/dedupe/proof.hpp"

namespace quadrille::symmetry {
namespace {

// A note is the proof's length and whether the item is a reference, the proof, and the place.
// Where there is none of them to tell, it is empty.
Match match_from(const Form& form, std::string_view note, bool input_only) {
  if (note.empty()) return {.input_only = input_only};
  const char* in = note.data();
  const auto head = static_cast<std::size_t>(take_number(in));
  note.remove_prefix(in - note.data());
  return {head % 2 == 1, input_only, note.substr(head / 2), form.proof, note.substr(0, head / 2)};
}

}  // namespace

Transform Match::transform() const { return transform_between(proof, twin_proof); }

std::string_view Deduper::note_for(const Form& form, bool reference, std::string_view place) {
  if (!reference && form.proof.empty() && place.empty()) return {};
  note_.clear();
  append_number(note_, 2 * form.proof.size() + (reference ? 1 : 0));
  return note_.append(form.proof).append(place);
}

// No packed grid starts with a zero, which would be its rows.
Key Deduper::as_input_of_pair(Key key) {
  key_.assign(1, '\0').append(key.bytes);
  return {key_, hash_bytes(key_)};
}

void Deduper::add_input(const Form& input, bool reference, std::string_view place) {
  has_pairs_ = true;
  table_.find_or_add(as_input_of_pair(input.key), note_for(input, reference, place));
}

void Deduper::add_reference(const Forms& forms, std::string_view place) {
  table_.find_or_add(forms.whole.key, note_for(forms.whole, true, place));
  if (forms.input) add_input(*forms.input, true, place);
}

std::optional<Match> Deduper::match_by_input(const Forms& forms) {
  const Form& input = forms.input ? *forms.input : forms.whole;
  const auto note = table_.find(forms.input ? input.key : as_input_of_pair(input.key));
  if (!note) return std::nullopt;
  const Match match = match_from(input, *note, true);
  return match.leak || !forms.input ? std::optional(match) : std::nullopt;
}

std::optional<Match> Deduper::check(const Forms& forms, std::string_view place) {
  const Form& whole = forms.whole;
  if ((forms.input || has_pairs_) && !table_.find(whole.key)) {
    if (const auto match = match_by_input(forms)) return match;
  }
  if (const auto note = table_.find_or_add(whole.key, note_for(whole, false, place))) {
    return match_from(whole, *note, false);
  }
  if (forms.input) add_input(*forms.input, false, place);
  return std::nullopt;
}

}  // namespace quadrille::symmetry
