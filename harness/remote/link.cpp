#include "remote/link.hpp"

#include <nats/nats.h>

#include "remote/subjects.hpp"
#include "support/files.hpp"
#include "support/pattern.hpp"
#include "support/stopwatch.hpp"

namespace umpire {
namespace {

constexpr int64_t kNanosecondsPerSecond = 1'000'000'000;
constexpr int64_t kKeptSeconds = 3600;
constexpr int64_t kAnswerMilliseconds = 10'000;
/// For what can be asked again, and must not hold up Ctrl-C.
constexpr int64_t kQuickAnswerMilliseconds = 2000;
constexpr int64_t kFetchMilliseconds = 500;
constexpr int64_t kMostIdleSlots = 100'000;

const char* name_of(Stream stream) { return stream == Stream::jobs ? "UMPIRE_JOBS" : "UMPIRE_FILES"; }

/// Without the place in the library's source.
std::string cause_of(natsStatus status) {
  static const Pattern place(R"(\A\(\w+\.c:\d+\): )");
  natsStatus last = NATS_OK;
  const char* text = nats_GetLastError(&last);
  const std::string detail = text != nullptr && last == status ? place.replace(text, "") : "";
  return detail.empty() ? natsStatus_GetText(status) : detail;
}

jsOptions waiting_for(int64_t milliseconds) {
  jsOptions options;
  jsOptions_Init(&options);
  options.Wait = milliseconds;
  return options;
}

std::string_view data_of(const natsMsg* message) {
  return {natsMsg_GetData(message), static_cast<size_t>(natsMsg_GetDataLength(message))};
}

void set_login(natsOptions* options, const ServerAccess& access) {
  const auto use_file = [](const std::string& file, const std::function<natsStatus()>& load) {
    if (file.empty()) return;
    read_file(file, kMiB);  // The library would read some only later, and not say which was at fault.
    if (const natsStatus status = load(); status != NATS_OK)
      throw UserError(say("{}: cannot be used: {}. Give a file in PEM format.", file, cause_of(status)));
  };
  if (!access.user.empty()) natsOptions_SetUserInfo(options, access.user.c_str(), access.secret.c_str());
  if (access.user.empty() && !access.secret.empty()) natsOptions_SetToken(options, access.secret.c_str());
  const bool has_tls_files = !access.authority_file.empty() || !access.certificate_file.empty();
  if (access.needs_tls || has_tls_files) natsOptions_SetSecure(options, true);
  // Whether the library checks the name by itself depends on how it was built.
  natsOptions_SetExpectedHostname(options, access.host.c_str());
  if (const std::string& file = access.credentials_file; !file.empty()) {
    if (!contains(read_file(file, kMiB), "BEGIN USER NKEY SEED"))
      throw UserError(say("{}: holds no user's key. Give a .creds file.", file));
    natsOptions_SetUserCredentialsFromFiles(options, file.c_str(), nullptr);
  }
  use_file(access.authority_file,
           [&] { return natsOptions_LoadCATrustedCertificates(options, access.authority_file.c_str()); });
  use_file(access.key_file, [] { return NATS_OK; });
  use_file(access.certificate_file, [&] {
    return natsOptions_LoadCertificatesChain(options, access.certificate_file.c_str(), access.key_file.c_str());
  });
}

Message remedy_for(natsStatus status) {
  if (status == NATS_CONNECTION_AUTH_FAILED) return say("Check the login in UMPIRE_NATS_LOGIN, or --nats-credentials.");
  if (status == NATS_SSL_ERROR) return say("Check --nats-ca, and that the certificate is for this host.");
  if (status == NATS_SECURE_CONNECTION_WANTED) return say("Set up TLS on the server.");
  return say("Check the address, any certificate, and that `nats-server -js` runs there.");
}

natsConnection* connect_to(const ServerAccess& access) {
  natsOptions* options = nullptr;
  if (natsOptions_Create(&options) != NATS_OK) throw std::bad_alloc();
  const std::unique_ptr<natsOptions, void (*)(natsOptions*)> owned(options, natsOptions_Destroy);
  natsOptions_SetURL(options, access.url.c_str());
  natsOptions_SetName(options, "umpire");
  natsOptions_SetIgnoreDiscoveredServers(options, true);
  natsOptions_SetTimeout(options, 5000);
  natsOptions_SetMaxReconnect(options, -1);
  natsOptions_SetReconnectWait(options, 250);
  natsOptions_SetPingInterval(options, 10'000);
  natsOptions_SetWriteDeadline(options, 3 * kAnswerMilliseconds);
  natsOptions_SetFailRequestsOnDisconnect(options, true);
  natsOptions_SetSendAsap(options, true);
  // The usual handler prints. The connection keeps the error for check().
  natsOptions_SetErrorHandler(
      options, [](natsConnection*, natsSubscription*, natsStatus, void*) {}, nullptr);
  set_login(options, access);
  natsConnection* connection = nullptr;
  if (const natsStatus status = natsConnection_Connect(&connection, options); status != NATS_OK)
    throw JudgeError(say("cannot connect to {}: {}. {}", access.url, cause_of(status), remedy_for(status)));
  return connection;
}

std::string last_error_of(natsConnection* connection) {
  const char* text = nullptr;
  return natsConnection_GetLastError(connection, &text) != NATS_OK && text != nullptr ? text : "";
}

}  // namespace

Link::Link(const ServerAccess& access)
    : url_(access.url), connection_(connect_to(access), natsConnection_Destroy), jet_stream_(nullptr, jsCtx_Destroy) {
  jsOptions options = waiting_for(kAnswerMilliseconds);
  jsCtx* made = nullptr;
  check(natsConnection_JetStream(&made, connection_.get(), &options));
  jet_stream_.reset(made);
  largest_message_ = static_cast<size_t>(natsConnection_GetMaxPayload(connection_.get()));
}

bool Link::is_connected() const { return natsConnection_Status(connection_.get()) == NATS_CONN_STATUS_CONNECTED; }

void Link::require_open() const {
  if (natsConnection_IsClosed(connection_.get()))
    throw JudgeError(say("{} has closed the connection: {}", url_, last_error_of(connection_.get())));
}

void Link::require_connection() const {
  if (!is_connected()) throw ServerFault(say("{} cannot be reached", url_));
}

void Link::check(int status) const {
  if (status == NATS_OK) return;
  const std::string cause = cause_of(static_cast<natsStatus>(status));
  // A request that the login may not make is never answered.
  const std::string refusal = status == NATS_TIMEOUT ? last_error_of(connection_.get()) : "";
  throw ServerFault(url_ + ": " + (refusal.empty() ? cause : refusal));
}

void Link::announce(const std::string& subject, std::string_view data) {
  if (is_connected())
    natsConnection_Publish(connection_.get(), subject.c_str(), data.data(), static_cast<int>(data.size()));
}

void Link::make_streams() {
  require_connection();
  for (const Stream stream : {Stream::jobs, Stream::files}) {
    const bool is_queue = stream == Stream::jobs;
    const char* subjects = is_queue ? kAllJobs : kAllFiles;
    jsStreamConfig config;
    jsStreamConfig_Init(&config);
    config.Name = name_of(stream);
    config.Subjects = &subjects;
    config.SubjectsLen = 1;
    config.Retention = is_queue ? js_WorkQueuePolicy : js_LimitsPolicy;
    config.Storage = is_queue ? js_MemoryStorage : js_FileStorage;
    config.MaxMsgsPerSubject = is_queue ? 0 : 1;
    config.MaxAge = kKeptSeconds * kNanosecondsPerSecond;
    config.AllowDirect = true;
    jsErrCode code{};
    const natsStatus status = js_AddStream(nullptr, jet_stream_.get(), &config, nullptr, &code);
    if (status == NATS_NO_RESPONDERS || code == JSNotEnabledErr || code == JSNotEnabledForAccountErr)
      throw ServerFault(say("{} has no JetStream. Start the server with `nats-server -js`.", url_));
    // The server's keeper may have made it with other limits.
    code == JSStreamNameExistErr ? require_direct_reads(config.Name) : check(status);
  }
}

/// Without it a server does not answer them at all.
void Link::require_direct_reads(const char* stream) {
  jsStreamInfo* found = nullptr;
  check(js_GetStreamInfo(&found, jet_stream_.get(), stream, nullptr, nullptr));
  const Owned<jsStreamInfo> info(found, jsStreamInfo_Destroy);
  if (!info->Config->AllowDirect)
    throw UserError(
        say("{}: its stream {} was made without allow_direct. Turn that on, or delete the stream.", url_, stream));
}

void Link::make_consumer(const std::string& name, const std::string& subjects, double lease_seconds) {
  require_connection();
  jsConsumerConfig config;
  jsConsumerConfig_Init(&config);
  config.Durable = name.c_str();
  config.FilterSubject = subjects.c_str();
  config.DeliverPolicy = js_DeliverAll;
  config.AckPolicy = js_AckExplicit;
  config.AckWait = static_cast<int64_t>(lease_seconds * kNanosecondsPerSecond);
  config.MaxWaiting = config.MaxAckPending = kMostIdleSlots;
  config.InactiveThreshold = kKeptSeconds * kNanosecondsPerSecond;
  check(js_AddConsumer(nullptr, jet_stream_.get(), name_of(Stream::jobs), &config, nullptr, nullptr));
}

bool Link::has_consumer(const std::string& name) {
  require_connection();
  jsConsumerInfo* info = nullptr;
  const natsStatus status =
      js_GetConsumerInfo(&info, jet_stream_.get(), name_of(Stream::jobs), name.c_str(), nullptr, nullptr);
  jsConsumerInfo_Destroy(info);
  return status == NATS_OK;
}

uint64_t Link::store(const std::string& subject, std::string_view data) {
  for (bool is_first_try = true;; is_first_try = false) {
    require_connection();
    jsPubAck* receipt = nullptr;
    jsErrCode code{};
    const natsStatus status = js_Publish(&receipt, jet_stream_.get(), subject.c_str(), data.data(),
                                         static_cast<int>(data.size()), nullptr, &code);
    if (code == JSInsufficientResourcesErr || code == JSAccountResourcesExceededErr)
      throw ServerFull(
          say("{} has no room left. Give its JetStream more, or wait an hour for old files to expire.", url_));
    if (status == NATS_NO_RESPONDERS && is_first_try) {
      make_streams();  // A restart has lost them.
      continue;
    }
    check(status);
    return Owned<jsPubAck>(receipt, jsPubAck_Destroy)->Sequence;
  }
}

std::optional<Stored> Link::stored(Stream stream, const std::string& subject) {
  require_connection();
  jsDirectGetMsgOptions wanted;
  jsDirectGetMsgOptions_Init(&wanted);
  wanted.LastBySubject = subject.c_str();
  jsOptions options = waiting_for(stream == Stream::jobs ? kQuickAnswerMilliseconds : kAnswerMilliseconds);
  natsMsg* message = nullptr;
  const natsStatus status = js_DirectGetMsg(&message, jet_stream_.get(), name_of(stream), &options, &wanted);
  if (status == NATS_NOT_FOUND || status == NATS_NO_RESPONDERS) return {};
  check(status);
  const Owned<natsMsg> owned(message, natsMsg_Destroy);
  return Stored{std::string(data_of(message)), natsMsg_GetSequence(message)};
}

void Link::remove(Stream stream, uint64_t number) {
  jsOptions options = waiting_for(kQuickAnswerMilliseconds);
  if (is_connected()) js_DeleteMsg(jet_stream_.get(), name_of(stream), number, &options, nullptr);
}

Subscriber::Subscriber(Link& link, const std::string& subjects, Hear hear, std::function<void()> tick,
                       double tick_seconds)
    : subscription_(nullptr, natsSubscription_Destroy) {
  natsSubscription* made = nullptr;
  link.check(natsConnection_SubscribeSync(&made, link.connection_.get(), subjects.c_str()));
  subscription_.reset(made);
  thread_ = std::thread([this, hear = std::move(hear), tick = std::move(tick), tick_seconds] {
    const Stopwatch clock;
    for (double due = 0; !is_closing_;) {
      if (clock.seconds() >= due) {
        if (tick) tick();
        due = clock.seconds() + tick_seconds;
      }
      natsMsg* message = nullptr;
      const auto milliseconds = std::max<int64_t>(1, static_cast<int64_t>((due - clock.seconds()) * 1000));
      const natsStatus status = natsSubscription_NextMsg(&message, subscription_.get(), milliseconds);
      if (status == NATS_OK) hear(natsMsg_GetSubject(message), data_of(message));
      natsMsg_Destroy(message);
      if (status != NATS_OK && status != NATS_TIMEOUT && !is_closing_) nats_Sleep(10);
    }
  });
}

Subscriber::~Subscriber() {
  is_closing_ = true;
  natsSubscription_Unsubscribe(subscription_.get());  // It wakes the thread.
  thread_.join();
}

Delivery::Delivery(natsMsg* message) : message_(message, natsMsg_Destroy) {}

std::string_view Delivery::subject() const { return natsMsg_GetSubject(message_.get()); }
std::string_view Delivery::data() const { return data_of(message_.get()); }
void Delivery::extend_lease() const { natsMsg_InProgress(message_.get(), nullptr); }
void Delivery::end_lease() const { natsMsg_Ack(message_.get(), nullptr); }

bool Delivery::is_repeated() const {
  jsMsgMetaData* facts = nullptr;
  const bool is_so = natsMsg_GetMetaData(&facts, message_.get()) == NATS_OK && facts->NumDelivered > 1;
  jsMsgMetaData_Destroy(facts);
  return is_so;
}

JobFeed::JobFeed(Link& link, const std::string& consumer, const std::string& subjects)
    : subscription_(nullptr, natsSubscription_Destroy) {
  jsSubOptions options;
  jsSubOptions_Init(&options);
  options.Stream = name_of(Stream::jobs);
  options.Consumer = consumer.c_str();
  natsSubscription* made = nullptr;
  link.check(
      js_PullSubscribe(&made, link.jet_stream_.get(), subjects.c_str(), consumer.c_str(), nullptr, &options, nullptr));
  subscription_.reset(made);
}

std::optional<Delivery> JobFeed::next() {
  natsMsgList list{};
  const natsStatus status = natsSubscription_Fetch(&list, subscription_.get(), 1, kFetchMilliseconds, nullptr);
  if (status != NATS_OK && status != NATS_TIMEOUT) nats_Sleep(kFetchMilliseconds / 5);
  if (status != NATS_OK) return {};
  Delivery delivery(std::exchange(*list.Msgs, nullptr));
  natsMsgList_Destroy(&list);
  return delivery;
}

}  // namespace umpire
