package shell

import (
	"strings"
	"testing"
)

const setupScript = `set -eu
until nc -z "$DB" 5432; do echo waiting; sleep 2; done
mkdir -p /data/cache && chown -R 999:999 /data
if [ ! -f /data/ready ]; then curl -fsS http://seed/data -o /data/seed; fi
exec server --listen=:8080
`

// FuzzAnalyze takes its input both as a script and as an argv, with a bar between the arguments.
func FuzzAnalyze(f *testing.F) {
	for _, seed := range []string{
		setupScript, "f() { shift; f \"$@\" & }; f a", "case $1 in a) . /scripts/lib.sh;; esac", "cat <<A\n$(ls)\nA",
		"env|A=1|timeout|5|sh|-ec|exit", "su|app|-c|cd /a", "nginx|-c|/conf/back.conf", "nc|-lp80|--|x", "[[ -f ${a[1]} ]]",
	} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		for _, args := range [][]string{sh(text), strings.Split(text, "|")} {
			for _, call := range analyze(args).Calls {
				if source := call.Source; source.Line < 1 || source.Arg >= len(args) {
					t.Errorf("%q: %s has the source %+v", args, call.Program, source)
				}
			}
		}
	})
}

func BenchmarkAnalyze(b *testing.B) {
	for name, args := range map[string][]string{
		"program": argv("/app/server --port=8080 --log-level=info"),
		"wrapped": argv("docker-entrypoint.sh mysqld --port=3307"),
		"script":  sh(setupScript),
	} {
		b.Run(name, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				Analyze(Command{Argv: args})
			}
		})
	}
}

func BenchmarkLoadTools(b *testing.B) {
	for b.Loop() {
		if _, err := loadTools(toolFiles); err != nil {
			b.Fatal(err)
		}
	}
}
