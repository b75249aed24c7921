// Each type lists its fields once, in fields(), for writing and for reading alike.

#include "execute/job_json.hpp"

#include <nlohmann/json.hpp>

#include "support/digest.hpp"
#include "support/encoding.hpp"

namespace umpire {
namespace {

using Json = nlohmann::json;

constexpr size_t kLongestInlineText = 256;

#define UMPIRE_FIELD(name) visit(#name, value.name)

void fields(RunLimits& value, auto visit) {
  UMPIRE_FIELD(cpu_seconds), UMPIRE_FIELD(wall_seconds), UMPIRE_FIELD(memory_bytes);
}
void fields(Type& value, auto visit) { UMPIRE_FIELD(scalar), UMPIRE_FIELD(depth); }
void fields(Parameter& value, auto visit) { UMPIRE_FIELD(name), UMPIRE_FIELD(type); }
void fields(Function& value, auto visit) { UMPIRE_FIELD(name), UMPIRE_FIELD(parameters), UMPIRE_FIELD(returns); }
void fields(Signature& value, auto visit) {
  fields(static_cast<Function&>(value), visit), UMPIRE_FIELD(callbacks), UMPIRE_FIELD(in_dialogue);
}
void fields(Source& value, auto visit) {
  UMPIRE_FIELD(recipe), UMPIRE_FIELD(files), UMPIRE_FIELD(entry_point), UMPIRE_FIELD(fault);
}
void fields(ProgramSource& value, auto visit) {
  UMPIRE_FIELD(source), UMPIRE_FIELD(form), UMPIRE_FIELD(signature), UMPIRE_FIELD(is_tool),
      UMPIRE_FIELD(compile_limits), UMPIRE_FIELD(convention);
}
void fields(JobCase& value, auto visit) { UMPIRE_FIELD(input), UMPIRE_FIELD(answer), UMPIRE_FIELD(output); }
void fields(Validation& value, auto visit) {
  UMPIRE_FIELD(programs), UMPIRE_FIELD(arguments), UMPIRE_FIELD(limits), UMPIRE_FIELD(output_bytes);
  UMPIRE_FIELD(feedback), UMPIRE_FIELD(is_dialogue);
}
void fields(Job& value, auto visit) {
  UMPIRE_FIELD(program), UMPIRE_FIELD(cases), UMPIRE_FIELD(arguments), UMPIRE_FIELD(files), UMPIRE_FIELD(limits);
  UMPIRE_FIELD(output_bytes), UMPIRE_FIELD(validation), UMPIRE_FIELD(language), UMPIRE_FIELD(reuse);
  UMPIRE_FIELD(patience_seconds), UMPIRE_FIELD(longest_seconds), UMPIRE_FIELD(runs_alone), UMPIRE_FIELD(watches_input),
      UMPIRE_FIELD(merges_errors);
  UMPIRE_FIELD(spools_output);
}
void fields(Ending& value, auto visit) {
  UMPIRE_FIELD(killed_for), UMPIRE_FIELD(exit_code), UMPIRE_FIELD(signal), UMPIRE_FIELD(cpu_seconds);
  UMPIRE_FIELD(wall_seconds), UMPIRE_FIELD(peak_memory_bytes), UMPIRE_FIELD(impossible_allocation);
  UMPIRE_FIELD(killed_from_outside), UMPIRE_FIELD(tried_to_fork), UMPIRE_FIELD(left_files),
      UMPIRE_FIELD(scratch_room_bytes), UMPIRE_FIELD(inherited_seconds);
}
void fields(ValidatorOutcome& value, auto visit) {
  UMPIRE_FIELD(ending), UMPIRE_FIELD(said), UMPIRE_FIELD(feedback), UMPIRE_FIELD(convention);
}
void fields(CaseOutcome& value, auto visit) {
  UMPIRE_FIELD(ending), UMPIRE_FIELD(output), UMPIRE_FIELD(errors), UMPIRE_FIELD(call), UMPIRE_FIELD(read_input);
  UMPIRE_FIELD(ran_out_of_memory), UMPIRE_FIELD(validator_ended_first), UMPIRE_FIELD(validators), UMPIRE_FIELD(fault);
  UMPIRE_FIELD(spooled);
}
void fields(BuildReport& value, auto visit) {
  UMPIRE_FIELD(error), UMPIRE_FIELD(compiles), UMPIRE_FIELD(facts), UMPIRE_FIELD(notes), UMPIRE_FIELD(toolchain),
      UMPIRE_FIELD(digest);
}
void fields(Outcome& value, auto visit) {
  UMPIRE_FIELD(build), UMPIRE_FIELD(cases), UMPIRE_FIELD(returned_answer), UMPIRE_FIELD(batch_ending),
      UMPIRE_FIELD(resuming);
}

#undef UMPIRE_FIELD

template <class Value>
constexpr bool kIsScalar = std::is_arithmetic_v<Value> || std::is_enum_v<Value>;

struct Writer {
  FileStore& store;

  Json write(const std::string& text) {
    if (text.size() <= kLongestInlineText && is_utf8(text)) return text;
    return {{"digest", store.emplace(digest_of(text), text).first->first}};
  }
  Json write(const Recipe* recipe) { return recipe->id; }
  Json write(const SourceFacts& facts) { return Json::parse(facts_as_json(facts)); }
  Json write(const Fd& file) { return write(read_whole(file.get())); }
  Json write(const Message& message) {
    return {{"text", write(message.text())}, {"arguments", message.is_phrase() ? write(message.arguments()) : Json()}};
  }
  Json write(const Files& files) {
    Json list = Json::array();
    for (const auto& [name, content] : files) list.push_back(Json::array({write(name), write(content)}));
    return list;
  }
  template <class Item>
  Json write(const std::vector<Item>& items) {
    Json list = Json::array();
    for (const Item& item : items) list.push_back(write(item));
    return list;
  }
  template <class Value>
  Json write(const std::optional<Value>& value) {
    return value ? write(*value) : Json();
  }
  template <class Value>
  Json write(const std::shared_ptr<const Value>& value) {
    return value ? write(*value) : Json();
  }
  template <class Value>
  Json write(const Value& value) {
    if constexpr (kIsScalar<Value>) {
      return value;
    } else {
      Json object = Json::object();
      fields(const_cast<Value&>(value), [&](const char* name, const auto& field) { object[name] = write(field); });
      return object;
    }
  }
};

struct Reader {
  const FileStore& store;

  template <class Value>
  Value as(const Json& json) {
    Value value{};
    read(json, value);
    return value;
  }

  void read(const Json& json, std::string& text) {
    text = json.is_string() ? json.get<std::string>() : store.at(json.at("digest"));
    if (!json.is_string() && digest_of(text) != json.at("digest")) throw std::invalid_argument("a file is damaged");
  }
  void read(const Json& json, const Recipe*& recipe) { recipe = &recipe_named(json); }
  void read(const Json& json, SourceFacts& facts) { facts = facts_from_json(json.dump()); }
  void read(const Json& json, Fd& file) { file = sealed_file(as<std::string>(json)); }
  void read(const Json& json, Message& message) {
    auto text = as<std::string>(json.at("text"));
    message = json.at("arguments").is_null() ? Message(std::move(text))
                                             : Message(std::move(text), as<Messages>(json.at("arguments")));
  }
  void read(const Json& json, Files& files) {
    for (const Json& entry : json) files[as<std::string>(entry.at(0))] = as<std::string>(entry.at(1));
  }
  template <class Item>
  void read(const Json& json, std::vector<Item>& items) {
    for (const Json& item : json) items.push_back(as<Item>(item));
  }
  template <class Value>
  void read(const Json& json, std::optional<Value>& value) {
    if (!json.is_null()) value = as<Value>(json);
  }
  template <class Value>
  void read(const Json& json, std::shared_ptr<const Value>& value) {
    if (!json.is_null()) value = std::make_shared<const Value>(as<Value>(json));
  }
  template <class Value>
  void read(const Json& json, Value& value) {
    if constexpr (kIsScalar<Value>) {
      json.get_to(value);
    } else {
      fields(value, [&](const char* name, auto& field) { read(json.at(name), field); });
    }
  }
};

template <class Value>
Value parse_as(const std::string& text, const FileStore& store) {
  try {
    return Reader{store}.as<Value>(Json::parse(text));
  } catch (const std::exception& error) {
    throw JudgeError(std::string("a job or its outcome cannot be read: ") + error.what());
  }
}

}  // namespace

std::string job_as_json(const Job& job, FileStore& store) { return Writer{store}.write(job).dump(); }
std::string outcome_as_json(const Outcome& outcome, FileStore& store) { return Writer{store}.write(outcome).dump(); }
Job job_from_json(const std::string& text, const FileStore& store) { return parse_as<Job>(text, store); }
Outcome outcome_from_json(const std::string& text, const FileStore& store) { return parse_as<Outcome>(text, store); }

}  // namespace umpire
