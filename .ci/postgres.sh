# A throwaway PostgreSQL cluster on a loopback port. Source this, then call start_postgres and stop_postgres.

postgres_bin() {
  find /usr/lib/postgresql -name initdb -printf '%h\n' 2>/dev/null | sort -V | tail -n 1
}

# PostgreSQL refuses to run as root.
as_database_owner() {
  if [ "$(id -u)" = 0 ]; then (cd / && runuser -u postgres -- "$@"); else "$@"; fi
}

start_postgres() {
  local port
  port=$(python3 -c 'import socket; print(socket.create_server(("127.0.0.1", 0)).getsockname()[1])')
  cluster=$(as_database_owner mktemp -d /tmp/warledger-postgres.XXXXXX)
  as_database_owner "$(postgres_bin)/initdb" -D "$cluster" -U warledger -A trust -E UTF8 --locale=C >/dev/null
  as_database_owner "$(postgres_bin)/pg_ctl" -D "$cluster" -l "$cluster/log" -w \
    -o "-p $port -c listen_addresses=127.0.0.1 -c unix_socket_directories=''" start >/dev/null
  export WARLEDGER_TEST_POSTGRES_URL="postgresql://warledger@127.0.0.1:$port/postgres"
}

stop_postgres() {
  [ -n "${cluster:-}" ] || return 0
  as_database_owner "$(postgres_bin)/pg_ctl" -D "$cluster" -m immediate stop >/dev/null || true
  rm -rf "$cluster"
}
