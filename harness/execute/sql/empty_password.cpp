#include "execute/sql/empty_password.hpp"

#include <mysql/plugin_auth.h>

namespace umpire {
namespace {

/// As in mysql/client_plugin.h, which Debian installs without a header that it includes.
struct AuthenticationPlugin {
  st_mysql_client_plugin header;
  int (*authenticate_user)(MYSQL_PLUGIN_VIO*, MYSQL*);
  void* hash_password;
};
constexpr int kAuthenticationPlugin = 2;
constexpr unsigned kPluginInterface = 0x0100;

int answer_with_nothing(MYSQL_PLUGIN_VIO* server, MYSQL* /*handle*/) {
  unsigned char* challenge = nullptr;
  return server->read_packet(server, &challenge) >= 0 && server->write_packet(server, nullptr, 0) == 0 ? CR_OK
                                                                                                       : CR_ERROR;
}

}  // namespace

void allow_empty_password(MYSQL* handle) {
  static AuthenticationPlugin plugin{
      {.type = kAuthenticationPlugin, .interface_version = kPluginInterface, .name = "caching_sha2_password"},
      answer_with_nothing};
  // This fails only where the library has one built in, which serves as well.
  [[maybe_unused]] static const auto* registered = mysql_client_register_plugin(handle, &plugin.header);
}

}  // namespace umpire
