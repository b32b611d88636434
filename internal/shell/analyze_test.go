package shell

import (
	"fmt"
	"slices"
	"strings"
	"testing"
)

func sh(text string) []string { return []string{"sh", "-c", text} }

func argv(line string) []string { return strings.Fields(line) }

// mounts are the files that the tests' commands can read.
var mounts = map[string]string{
	"/scripts/serve.sh":   "#!/bin/bash\nset -e\n. /scripts/lib.sh\nserve \"$@\"\n",
	"/scripts/lib.sh":     "serve() {\n  exec redis-server \"$@\"\n}\n",
	"/scripts/plain.sh":   "echo hello\n",
	"/scripts/windows.sh": "#!/bin/sh\r\necho hello\r\n",
	"/scripts/self.sh":    "#!/bin/sh\n/scripts/self.sh; /scripts/self.sh\n",
	"/conf/front.conf":    "daemon off;\nevents {}\n",
	"/conf/back.conf":     "# daemon off;\nevents {}\n",
	"/conf/redis.conf":    "port 6379\ndaemonize yes\n",
}

func analyze(args []string) *Run {
	return Analyze(Command{
		Argv: args,
		Getenv: func(name string) (string, bool) {
			value, ok := map[string]string{"DB": "db.shop", "DIR": "/data"}[name]
			return value, ok
		},
		ReadFile: func(name string) (string, bool) {
			content, ok := mounts[name]
			return content, ok
		},
		Mounted: func(name string) bool {
			return strings.HasPrefix(name, "/conf") || strings.HasPrefix(name, "/scripts")
		},
	})
}

type testCase struct {
	argv []string
	want string
}

// check compares a description of each case's Run, its parts joined by "; ", with the wanted one.
func check(t *testing.T, cases []testCase, describe func(*Run) []string) {
	t.Helper()
	for _, c := range cases {
		if got := strings.Join(describe(analyze(c.argv)), "; "); got != c.want {
			t.Errorf("%q:\n got %q\nwant %q", c.argv, got, c.want)
		}
	}
}

func each[T any](items []T, describe func(T) string) []string {
	var out []string
	for _, item := range items {
		out = append(out, strings.Join(strings.Fields(describe(item)), " "))
	}
	return out
}

func mark(set bool, name string) string {
	if set {
		return name
	}
	return ""
}

func TestMainCommand(t *testing.T) {
	check(t, []testCase{
		{nil, ""},
		{argv("docker-entrypoint.sh mysqld --port=1"), "mysqld --port=1"},
		{argv("docker-entrypoint.sh --port=1"), "docker-entrypoint.sh --port=1"},
		{argv("tini -g -- env A=1 gosu app server -x"), "server -x"},
		{sh("mkdir /a && exec server --db $DB $OTHER"), "server --db db.shop $OTHER"},
		{sh("server; echo stopped"), "server"},
		{sh("server | tee /log"), "server"},
		{sh("server & wait"), "server"},
		{sh("if [ -f /a ]; then exec one; else exec two; fi"), ""},
		{argv("/scripts/serve.sh --port 1"), "redis-server --port 1"},
		{[]string{"bash", "-euo", "pipefail", "-c", `exec "$0" "$@"`, "server", "a b"}, "server a b"},
	}, func(run *Run) []string { return []string{strings.Join(run.Main, " ")} })
}

func TestEnd(t *testing.T) {
	check(t, []testCase{
		{argv("/bin/bash"), "exits input bash"},
		{argv("python3.12"), "exits input python3.12"},
		{sh("echo a; mkdir /b"), "exits done mkdir"},
		{sh("echo a; sleep 5"), "exits sleep sleep"},
		{sh("sleep 3600"), "later sleep sleep"},
		{sh("sleep 40; sleep 40"), "later sleep sleep"},
		{sh("until nc -z db 1; do sleep 1; done"), "later loop"},
		{sh("while true; do nc -z db 1 && break; sleep 1; done"), "later loop"},
		{sh("while true; do if [ -f /done ]; then exit 0; fi; sleep 1; done"), "later loop"},
		{sh("timeout 10 tail -f /dev/null"), "later idle tail"},
		{argv("sleep infinity"), "never sleep sleep"},
		{sh("while :; do work || exit 1; sleep 1; done"), "never loop"},
		{sh("setup; tail -f /dev/null"), "never idle tail"},
		{sh("trap 'exit 0' TERM; sleep infinity & wait"), "never sleep sleep"},
		{sh("nginx; sleep infinity"), "never sleep sleep"},
		{[]string{"nginx", "-g", "daemon off;"}, "never server nginx"},
		{argv("nginx -c /conf/front.conf"), "never server nginx"},
		{argv("/scripts/serve.sh"), "never server redis-server"},
		{argv("nginx"), "forks daemon nginx configurable"},
		{argv("nginx -c /conf/back.conf"), "forks daemon nginx"},
		{argv("redis-server /conf/redis.conf"), "forks daemon redis-server"},
		{sh("/etc/init.d/ssh start && echo started"), "forks daemon ssh"},
		{sh("setup && service cron start"), "forks daemon service unsure"},
		{sh("nohup server > /log 2>&1 &"), "forks ampersand server"},
		{sh("server & sleep 2; echo up"), "forks ampersand server"},
		{sh("sshd & wait"), "forks daemon sshd"},
		{argv("nginx -t"), "exits done nginx"},
		{argv("server"), ""},
		{argv("entrypoint.sh cron"), ""},
		{argv("bundle exec rails server"), "never server rails"},
		{argv("nginx -c /conf/unread.conf"), ""},
		{sh("echo 'daemon off;' >> /etc/nginx/nginx.conf; nginx"), ""},
		{sh("nginx $FLAGS"), ""},
		{argv("nginx -g ${FLAGS}"), ""},
		{sh("nginx | tee /log"), ""},
		{sh("nginx && server"), ""},
		{sh("server & wait $!"), ""},
		{sh("redis-server & work; kill $!; wait"), ""},
		{sh("[ -f /done ] && exit 0; sleep infinity"), ""},
		{sh("if [ -n \"$A\" ]; then sleep infinity; fi"), ""},
		{sh("tail -f /log | grep -m1 ready"), ""},
		{sh("curl example.com | sh"), ""},
		{sh("echo $(server)"), ""},
		{sh("$(COMMAND)"), ""},
		{sh("f() { f; f; }; f"), ""},
		{sh("f() { f" + strings.Repeat(` "$@"`, 10) + "; }; f a"), ""},
		{argv("/scripts/self.sh"), ""},
	}, func(run *Run) []string {
		if run.End == nil {
			return nil
		}
		return each([]*End{run.End}, func(e *End) string {
			return fmt.Sprintln(e.Kind, e.Cause, e.Program, mark(e.Unsure, "unsure"), mark(e.Configurable, "configurable"))
		})
	})
}

func TestOpenInputHoldsAShell(t *testing.T) {
	if end := Analyze(Command{Argv: argv("bash"), Interactive: true}).End; end != nil {
		t.Errorf("End = %+v, want unknown", end)
	}
}

func TestCalls(t *testing.T) {
	check(t, []testCase{
		{sh("ls; date"), "ls ignored; date fails"},
		{sh("set -e; ls; date"), "ls fails; date fails"},
		{sh("ls && date"), "ls fails; date fails"},
		{sh("curl a || wget a"), "curl handled; wget fails conditional"},
		{sh("curl a || exit 1; date"), "curl fails; date fails"},
		{sh("until curl a | grep ok; do :; done"), "curl hangs; grep hangs"},
		{sh("while ! nc -z a 1; do :; done"), "nc hangs"},
		{sh("if command -v curl; then curl a; fi"), "curl handled conditional"},
		{sh("apk add curl && curl a"), "apk fails; curl fails provided"},
		{sh("f() { date; }; unused() { ls; }; f"), "date fails"},
		{sh("echo $(NAME) $(date)"), "date ignored"},
	}, func(run *Run) []string {
		return each(run.Calls[1:], func(c Call) string {
			return fmt.Sprintln(c.Program, c.OnFailure, mark(c.Conditional, "conditional"), mark(c.Provided, "provided"))
		})
	})
}

func TestSources(t *testing.T) {
	got := each(analyze(sh("date\n\n/scripts/serve.sh")).Calls, func(c Call) string { return fmt.Sprintf("%v", c.Source) })
	want := []string{
		"{ 0 1 sh}", "{ 2 1 date}", "{ 2 3 /scripts/serve.sh}",
		"{/scripts/serve.sh 0 1 /bin/bash}", "{/scripts/lib.sh 0 2 redis-server}",
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestPaths(t *testing.T) {
	check(t, []testCase{
		{argv("chown -R 999:999 /data/"), "chown /data 999:999 recursive"},
		{sh("chmod 750 $DIR; rm -rf $DIR/lost+found"), "chmod /data 750; remove /data/lost+found recursive"},
		{sh("cd /a && cp b/* ../c"), "enter /a; read /a/b within; write /c"},
		{sh("mkdir -m 700 -p /a/$X; echo > /b 2>/dev/null"), "create /a within; write /b"},
		{sh("sed -i s/a/b/ /f; sed s/a/b/ /g"), "write /f"},
		{sh("D=/a; if x; then D=/b; fi; touch $D/f relative"), ""},
		{sh("[ -d /a ] || tar -xzf /b.tgz -C /a"), "test /a; read /b.tgz; write /a"},
	}, func(run *Run) []string {
		return each(run.Paths, func(p PathUse) string {
			return fmt.Sprintln(p.Action, p.Path, p.Owner, p.Mode, mark(p.Recursive, "recursive"), mark(p.Within, "within"))
		})
	})
}

func TestDials(t *testing.T) {
	check(t, []testCase{
		{sh("until nc -z -w 2 $DB 5432; do sleep 1; done"), "db.shop 5432"},
		{sh("nc -z $UNKNOWN 1; nc -z db $PORT"), "db 0"},
		{sh("curl -sf -H 'A: b' https://u:p@api/x; wget -qO- web:81/y"), "api 443; web 81"},
		{sh("nslookup db.shop.svc; pg_isready -h pg; mysql -hdb -psecret -P 3307"), "db.shop.svc 0; pg 5432; db 3307"},
		{sh("echo > /dev/tcp/cache/6379; redis-cli ping"), "cache 6379"},
		{sh("nc -l -p 80; curl --unix-socket /s http://docker/"), ""},
	}, func(run *Run) []string {
		return each(run.Dials, func(d Dial) string { return fmt.Sprintln(d.Host, d.Port) })
	})
}

func TestBinds(t *testing.T) {
	check(t, []testCase{
		{argv("python3 -m http.server 9000"), "9000 default"},
		{argv("python manage.py runserver 8080"), "127.0.0.1 8080 loopback default"},
		{argv("python manage.py runserver 0.0.0.0:8080"), "0.0.0.0 8080"},
		{argv("uvicorn app:app --port 80"), "127.0.0.1 80 loopback default"},
		{argv("gunicorn -b localhost:5000 app:app"), "localhost 5000 loopback"},
		{argv("vite --host"), "5173 default"},
		{argv("nc -lk -p 80"), "80 default"},
		{argv("server --web.listen-address=:9100 --host=db"), "9100"},
		{argv("redis-server --bind 127.0.0.1 10.0.0.1"), ""},
		{sh("flask run $FLAGS"), "0 default"},
	}, func(run *Run) []string {
		return each(run.Binds, func(b Bind) string {
			return fmt.Sprintln(b.Host, b.Port, mark(b.Loopback, "loopback"), mark(b.Default, "default"))
		})
	})
}

func TestNeeds(t *testing.T) {
	check(t, []testCase{
		{argv("sysctl -w vm.max_map_count=262144"), "privileged"},
		{sh("echo never > /sys/kernel/mm/transparent_hugepage/enabled"), "privileged"},
		{sh("apk add curl; ip link set eth0 up"), "root; NET_ADMIN"},
		{sh("sysctl -n vm.max_map_count; ip route; mount; apk info"), ""},
	}, func(run *Run) []string {
		return each(run.Needs, func(n Need) string { return n.Privilege })
	})
}

func TestFaults(t *testing.T) {
	check(t, []testCase{
		{[]string{"sleep 10"}, "program-not-split"},
		{[]string{"/bin/sh -c", "date"}, "program-not-split"},
		{[]string{"sh", "-c date"}, "flag-not-split"},
		{[]string{"mysqld", "--port 1"}, "flag-not-split"},
		{[]string{"server", "--port 1"}, "flag-not-split unsure"},
		{[]string{"nginx", "-g", "'daemon off;'"}, "literal-quotes unsure"},
		{[]string{"date; ls"}, "script-as-program"},
		{argv("cd /app && ls"), "builtin-program"},
		{argv("A=1 server"), "builtin-program"},
		{argv("migrate && server"), "literal-operator"},
		{argv("ls -l | grep a"), "literal-operator"},
		{argv("rm -rf /data/*"), "literal-glob"},
		{argv("server --ip=${IP}"), "literal-variable"},
		{argv("server --name=$(hostname)"), "literal-substitution"},
		{argv("python a.py && python b.py"), "literal-operator"},
		{argv("envsubst < /a > /b"), "literal-operator"},
		{argv("sh -c echo hello"), "script-spread"},
		{[]string{"sh", "-c", "echo a", "echo b"}, "script-spread unsure"},
		{argv("kubectl sh -c date"), "shell-as-argument"},
		{argv("kubectl kubectl get pods"), "repeated-program"},
		{[]string{"npm", "run start"}, "flag-not-split"},
		{argv("CMD curl localhost"), "compose-form"},
		{sh("nginx -g daemon off;"), "wrongly-split"},
		{sh("redis-server && serve"), "blocked"},
		{sh("python a.py python b.py"), "joined-lines"},
		{argv("sh -c"), "script-missing"},
		{[]string{"sh", "echo a"}, "script-as-file"},
		{sh("while true; do sleep 1 done"), "syntax-error"},
		{sh("echo 'a"), "syntax-error"},
		{sh("if true; then date"), "syntax-error"},
		{sh("date\n&& ls"), "syntax-error"},
		{sh("cat <<EOF\na\n  EOF\ndate"), "syntax-error unsure"},
		{sh("set -e echo a"), "joined-lines"},
		{sh("cd /app npm start"), "joined-lines"},
		{sh("mkdir -p /a chown 1 /a"), "joined-lines"},
		{sh("export A=1 exec server"), "joined-lines"},
		{sh(`server \ --port 1`), "escaped-space unsure"},
		{sh("#!/bin/sh echo a b c"), "commented-out"},
		{sh("'echo a'"), "quoted-script"},
		{sh(`if [-f /a ]; then date; fi`), "unspaced-test"},
		{sh("A = 1"), "spaced-assign"},
		{argv("/scripts/windows.sh"), "carriage-return"},
		{argv("/scripts/plain.sh"), "no-shebang"},
		{sh("a=(1 2); [[ -f /a ]]"), "bash-only; not-in-dash unsure"},

		{[]string{`C:\Program Files\app.exe`}, ""},
		{[]string{"redis-server", "--maxmemory 1gb"}, ""},
		{[]string{"server", "--jvm-options", "-Xms1g -Xmx1g", "--name=a b"}, ""},
		{[]string{"memcached", "-m 64"}, ""},
		{[]string{"runner", "-ecx", "echo $(hostname)"}, ""},
		{argv("server --delimiter | --verbose"), ""},
		{argv("find /a -exec rm {} ;"), ""},
		{[]string{"runner", "--", "sh", "-c", "echo $A"}, ""},
		{[]string{"sh", "-c", `echo "$1"`, "sh", "a"}, ""},
		{[]string{"sh", "-c", "--", "echo a"}, ""},
		{[]string{"sh", "-c", "echo a", "label"}, ""},
		{[]string{"bash", "-c", "a=(1 2)"}, ""},
		{sh("set -euo errexit; set -- a b; sleep 1m 2s; cd -P /a; export A=1 B"), ""},
		{sh("if {{ .ready }}; then"), ""},
		{sh("/scripts/plain.sh"), ""},
		{sh("redis-server; cleanup"), ""},
		{sh("npm install npm yarn; kubectl exec a -- kubectl get pods"), ""},
	}, func(run *Run) []string {
		return each(run.Faults, func(f Fault) string { return fmt.Sprintln(f.Kind, mark(f.Unsure, "unsure")) })
	})
}
