// Each type lists its fields once, in fields(), for writing and for reading alike. A field that is as in a blank value
// is left out, since a sweep has a million outcomes with little in them.

#include "execute/job_json.hpp"

#include <nlohmann/json.hpp>

#include "execute/job_checks.hpp"
#include "support/encoding.hpp"
#include "support/json_depth.hpp"

namespace umpire {
namespace {

using Json = nlohmann::json;

constexpr size_t kLongestInlineText = 256;
/// Each joining of two messages nests by two.
constexpr int kDeepestJson = 400;

#define UMPIRE_FIELD(name) visit(#name, &std::remove_reference_t<decltype(value)>::name)

void fields(RunLimits& value, auto visit) {
  UMPIRE_FIELD(cpu_seconds), UMPIRE_FIELD(wall_seconds), UMPIRE_FIELD(memory_bytes);
}
void fields(Type& value, auto visit) { UMPIRE_FIELD(kind), UMPIRE_FIELD(parts); }
void fields(Parameter& value, auto visit) { UMPIRE_FIELD(name), UMPIRE_FIELD(type); }
void fields(Signature& value, auto visit) { UMPIRE_FIELD(name), UMPIRE_FIELD(parameters), UMPIRE_FIELD(returns); }
void fields(ProgramTask& /*value*/, auto /*visit*/) {}
void fields(FunctionTask& value, auto visit) { UMPIRE_FIELD(signature), UMPIRE_FIELD(changed); }
void fields(MethodsTask& value, auto visit) { UMPIRE_FIELD(constructor), UMPIRE_FIELD(methods); }
void fields(DialogueTask& value, auto visit) { UMPIRE_FIELD(signature), UMPIRE_FIELD(callbacks); }
void fields(QueryTask& value, auto visit) { UMPIRE_FIELD(schema), UMPIRE_FIELD(names); }
void fields(Task& value, auto visit) { UMPIRE_FIELD(kind); }
void fields(Source& value, auto visit) {
  UMPIRE_FIELD(recipe), UMPIRE_FIELD(files), UMPIRE_FIELD(entry_point), UMPIRE_FIELD(fault), UMPIRE_FIELD(standard);
}
void fields(CompiledFiles& value, auto visit) { UMPIRE_FIELD(key), UMPIRE_FIELD(files); }
void fields(ProgramSource& value, auto visit) {
  UMPIRE_FIELD(source), UMPIRE_FIELD(form), UMPIRE_FIELD(task), UMPIRE_FIELD(is_tool), UMPIRE_FIELD(compile_limits),
      UMPIRE_FIELD(convention), UMPIRE_FIELD(compiled), UMPIRE_FIELD(probe);
}
void fields(JobCase& value, auto visit) { UMPIRE_FIELD(input), UMPIRE_FIELD(answer); }
void fields(Validation& value, auto visit) {
  UMPIRE_FIELD(programs), UMPIRE_FIELD(arguments), UMPIRE_FIELD(limits), UMPIRE_FIELD(output_bytes);
  UMPIRE_FIELD(feedback), UMPIRE_FIELD(is_dialogue), UMPIRE_FIELD(trims_lines), UMPIRE_FIELD(language);
}
void fields(BuildJob& value, auto visit) { UMPIRE_FIELD(program); }
void fields(RunJob& value, auto visit) {
  UMPIRE_FIELD(program), UMPIRE_FIELD(cases), UMPIRE_FIELD(arguments), UMPIRE_FIELD(files), UMPIRE_FIELD(limits);
  UMPIRE_FIELD(output_bytes), UMPIRE_FIELD(validation), UMPIRE_FIELD(longest_seconds);
}
void fields(CasesJob& value, auto visit) {
  fields(static_cast<RunJob&>(value), visit), UMPIRE_FIELD(runs_alone), UMPIRE_FIELD(watches_input);
  UMPIRE_FIELD(merges_errors), UMPIRE_FIELD(spools_output), UMPIRE_FIELD(output_file), UMPIRE_FIELD(language);
}
void fields(BatchJob& value, auto visit) {
  fields(static_cast<RunJob&>(value), visit), UMPIRE_FIELD(reuse), UMPIRE_FIELD(patience_seconds);
}
void fields(ValidateJob& value, auto visit) { UMPIRE_FIELD(test), UMPIRE_FIELD(output), UMPIRE_FIELD(validation); }
void fields(Job& value, auto visit) { UMPIRE_FIELD(kind); }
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
      UMPIRE_FIELD(digest), UMPIRE_FIELD(compiled);
}
void fields(Outcome& value, auto visit) {
  UMPIRE_FIELD(build), UMPIRE_FIELD(cases), UMPIRE_FIELD(returned_answer), UMPIRE_FIELD(batch_ending),
      UMPIRE_FIELD(resuming);
}

#undef UMPIRE_FIELD

constexpr Type::Kind last_of(Type::Kind /*any*/) { return Type::array; }
constexpr Form last_of(Form /*any*/) { return Form::function_without_tests; }
constexpr Convention last_of(Convention /*any*/) { return Convention::dmoj; }
constexpr Probe last_of(Probe /*any*/) { return Probe::memory; }
constexpr Reuse last_of(Reuse /*any*/) { return Reuse::resume; }
constexpr KilledFor last_of(KilledFor /*any*/) { return KilledFor::stopped; }
constexpr CallEnd last_of(CallEnd /*any*/) { return CallEnd::garbled; }
constexpr Resuming last_of(Resuming /*any*/) { return Resuming::failed; }

template <class Value>
constexpr bool kHasChecks = requires(const Value& value) {
  require_sound(value);
};

template <class Value>
constexpr bool kIsScalar = std::is_arithmetic_v<Value> || std::is_enum_v<Value>;

template <class Value>
bool is_blank(const Value& value, const Value& blank) {
  if constexpr (kIsScalar<Value> || std::is_same_v<Value, std::string>) {
    return value == blank;
  } else if constexpr (requires { value.empty(); }) {
    return value.empty();
  } else if constexpr (std::is_constructible_v<bool, Value>) {
    return !value;
  } else {
    return false;
  }
}

struct Writer {
  const Keeper& keeper;

  Json write(const std::string& text) {
    if (text.size() <= kLongestInlineText && is_utf8(text)) return text;
    return {{"file", keeper.file(text)}};
  }
  Json write(const ProgramHandle& program) { return program ? Json(keeper.program(program)) : Json(); }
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
  template <class... Kinds>
  Json write(const std::variant<Kinds...>& value) {
    return Json::array({value.index(), std::visit([this](const auto& one) { return this->write(one); }, value)});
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
      static const Value blank{};
      fields(const_cast<Value&>(value), [&](const char* name, auto field) {
        if (!is_blank(value.*field, blank.*field)) object[name] = write(value.*field);
      });
      return object;
    }
  }
};

struct Reader {
  const Finder& finder;

  template <class Value>
  Value as(const Json& json) {
    Value value{};
    read(json, value);
    return value;
  }

  void read(const Json& json, std::string& text) {
    text = json.is_string() ? json.get<std::string>() : finder.file(json.at("file"));
  }
  void read(const Json& json, ProgramHandle& program) {
    if (!json.is_null()) program = finder.program(json);
  }
  void read(const Json& json, const Recipe*& recipe) { recipe = &recipe_named(json); }
  void read(const Json& json, SourceFacts& facts) { facts = facts_from_json(json.dump()); }
  void read(const Json& json, Fd& file) { file = sealed_file(as<std::string>(json)); }
  void read(const Json& json, Message& message) {
    auto text = as<std::string>(json.at("text"));
    message = json.at("arguments").is_null() ? Message(std::move(text))
                                             : Message(std::move(text), as<Messages>(json.at("arguments")));
    // With each argument used once, rendering cannot fail or grow without bound.
    const auto gaps = static_cast<size_t>(std::count(message.text().begin(), message.text().end(), '{'));
    const bool are_plain = replace_all(message.text(), "{}", "").find('{') == std::string::npos;
    if (message.is_phrase() && (gaps != message.arguments().size() || !are_plain))
      throw std::invalid_argument("a message does not fit its arguments");
  }
  void read(const Json& json, Files& files) {
    for (const Json& entry : json.get_ref<const Json::array_t&>())
      files[as<std::string>(entry.at(0))] = as<std::string>(entry.at(1));
    require_sound(files);
  }
  template <class Item>
  void read(const Json& json, std::vector<Item>& items) {
    for (const Json& item : json.get_ref<const Json::array_t&>()) items.push_back(as<Item>(item));
  }
  template <class... Kinds>
  void read(const Json& json, std::variant<Kinds...>& value) {
    const auto wanted = as<size_t>(json.at(0));
    if (wanted >= sizeof...(Kinds)) throw std::invalid_argument("a kind is unknown");
    size_t index = 0;
    ((index++ == wanted ? void(value = as<Kinds>(json.at(1))) : void()), ...);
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
      if (json.is_number_float() && !std::is_floating_point_v<Value>)
        throw std::invalid_argument("a number is not whole");
      json.get_to(value);
    } else {
      const auto& object = json.get_ref<const Json::object_t&>();
      value = Value{};
      fields(value, [&](const char* name, auto field) {
        if (const auto found = object.find(name); found != object.end()) read(found->second, value.*field);
      });
    }
    if constexpr (std::is_enum_v<Value>) {
      if (value > last_of(value)) throw std::invalid_argument("a choice is unknown");
    }
    if constexpr (kHasChecks<Value>) require_sound(value);
  }
};

}  // namespace

template <class Value>
std::string as_json(const Value& value, const Keeper& keeper) {
  return Writer{keeper}.write(value).dump();
}

template <class Value>
Value from_json_text(const std::string& text, const Finder& finder) {
  try {
    if (json_depth(text) > kDeepestJson) throw std::invalid_argument("it nests too deeply");
    return Reader{finder}.as<Value>(Json::parse(text));
  } catch (const JudgeError&) {
    throw;
  } catch (const Interrupted&) {
    throw;
  } catch (const std::exception& error) {
    throw JudgeError("a job or its outcome cannot be read: " + excerpt(error.what(), 300));
  }
}

template std::string as_json(const Job&, const Keeper&);
template std::string as_json(const ProgramSource&, const Keeper&);
template std::string as_json(const Outcome&, const Keeper&);
template std::string as_json(const Message&, const Keeper&);
template Job from_json_text(const std::string&, const Finder&);
template ProgramSource from_json_text(const std::string&, const Finder&);
template Outcome from_json_text(const std::string&, const Finder&);
template Message from_json_text(const std::string&, const Finder&);

}  // namespace umpire
