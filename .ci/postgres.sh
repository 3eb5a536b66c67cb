# A throwaway PostgreSQL cluster on a loopback port. Source this, then call start_postgres and stop_postgres.

postgres_bin() {
  find /usr/lib/postgresql -name initdb -printf '%h\n' 2>/dev/null | sort -V | tail -n 1
}

# PostgreSQL refuses to run as root.
as_database_owner() {
  if [ "$(id -u)" = 0 ]; then (cd / && runuser -u postgres -- "$@"); else "$@"; fi
}

control_postgres() {
  as_database_owner "$(postgres_bin)/pg_ctl" -D "$cluster" -l "$cluster/log" -w "$@" >/dev/null
}

start_postgres() {
  local port
  port=$(python3 -c 'import socket; print(socket.create_server(("127.0.0.1", 0)).getsockname()[1])')
  cluster=$(as_database_owner mktemp -d /tmp/warledger-postgres.XXXXXX)
  as_database_owner "$(postgres_bin)/initdb" -D "$cluster" -U warledger -A trust -E UTF8 --locale=C >/dev/null
  printf "port = %s\nlisten_addresses = '127.0.0.1'\nunix_socket_directories = ''\n" "$port" >>"$cluster/postgresql.conf"
  control_postgres start
  export WARLEDGER_TEST_POSTGRES_URL="postgresql://warledger@127.0.0.1:$port/postgres"
}

stop_postgres() {
  [ -n "${cluster:-}" ] || return 0
  control_postgres stop -m immediate || true
  rm -rf "$cluster"
}
