package manifest

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"github.com/podlint/podlint/internal/fieldpath"
	"github.com/podlint/podlint/internal/finding"
)

const deployment = `apiVersion: apps/v1
kind: Deployment
metadata:
  name: web
  namespace: shop
  labels:
    app: web
spec:
  replicas: 2
  selector:
    matchLabels: {app: web}
  template:
    metadata:
      labels:
        app: web
    spec:
      containers:
        - name: web # größe
          image: nginx:1.27
          args: ["größe", 'b']
          ports:
            - name: http
              containerPort: 80
          env:
            - name: MODE
              value: "on"
          resources:
            requests:
              cpu: 100m
              memory: 64Mi
            limits:
              memory: 128Mi
          readinessProbe:
            httpGet:
              path: /
              port: http
          command:
            - |
              set -e
              exec nginx
`

func readOne(t *testing.T, text string) *Document {
	t.Helper()
	file := Read("a.yaml", []byte(text))
	if len(file.Documents) != 1 || len(file.Findings) != 0 {
		t.Fatalf("got %d documents and %+v", len(file.Documents), file.Findings)
	}
	return file.Documents[0]
}

func TestFilesAsSaved(t *testing.T) {
	utf16 := func(order unicode.Endianness) string {
		text, err := unicode.UTF16(order, unicode.UseBOM).NewEncoder().String(deployment)
		if err != nil {
			t.Fatal(err)
		}
		return text
	}
	want := readOne(t, deployment)
	for name, c := range map[string]struct {
		text         string
		line, column int
	}{
		"CRLF":             {strings.ReplaceAll(deployment, "\n", "\r\n"), 20, 27},
		"CR":               {strings.ReplaceAll(deployment, "\n", "\r"), 20, 27},
		"byte-order mark":  {"\uFEFF" + deployment, 20, 27},
		"UTF-16 LE":        {utf16(unicode.LittleEndian), 20, 27},
		"UTF-16 BE":        {utf16(unicode.BigEndian), 20, 27},
		"Latin-1 comment":  {"# gr\xF6\xDFe\n" + deployment, 21, 27},
		"no final newline": {strings.TrimSuffix(deployment, "\n"), 20, 27},
		"empty documents":  {"# a\n---\nnull\n--- # b\n---# c\n" + deployment + "...\n---\n", 25, 27},
		"indented":         {"  " + strings.ReplaceAll(deployment, "\n", "\n  "), 20, 29},
		"joined files":     {"---\n\uFEFF" + deployment, 21, 27},
	} {
		got := readOne(t, c.text)
		if string(got.JSON) != string(want.JSON) || got.Object() != (finding.Object{Kind: "Deployment", Namespace: "shop", Name: "web"}) {
			t.Errorf("%s: got %v, %s", name, got.Object(), got.JSON)
		}
		if at := got.Locate(finding.Target{Field: "spec.template.spec.containers[0].args[1]"}); at.Line != c.line || at.Column != c.column {
			t.Errorf("%s: located at %d:%d", name, at.Line, at.Column)
		}
	}
}

func TestWhatIsAnObject(t *testing.T) {
	const object = `{"apiVersion":"v1","kind":"Pod","metadata":{"name":"a\/b"}}`
	for text, want := range map[string]string{
		object + object + "\n---\n" + head:            "Pod/a/b Pod/a/b Pod/a",
		"apiVersion: v1\nkind: Pod\n":                 "Pod/",
		"apiVersion: v1\nKind: Pod\nmetadata: {}":     "/",
		"kind: Pod\nmetadata: {name: a}":              "Pod/a",
		"apiVersion: apps/v1\nmetadata: {name: a}":    "/a",
		"apiVersion: a.example/v1\nkind: A\nspec: {}": "A/",
		"apiVersion: v1\nkind: List\nitems:\n":        "",
		"apiVersion: v1\nkind: PodList\nitems: [{metadata: {name: a}}, {apiVersion: v1, kind: Node}]": "Pod/a Node/",

		"on: push\njobs: {a: {runs-on: '${{ x }}'}}":                              "",
		"apiVersion: v2\nname: chart":                                             "",
		"kind: Deployment\nreplicas: 1":                                           "",
		"kind: pipeline\nmetadata: {}":                                            "",
		"apiVersion: v1\nkind: Config\nclusters: []":                              "",
		"apiVersion: kind.x-k8s.io/v1alpha4\nkind: Cluster":                       "",
		"apiVersion: skaffold/v4\nkind: Config\nmetadata: {}":                     "",
		"apiVersion: kustomize.config.k8s.io/v1beta1\nkind: Component\nmetadata:": "",
		"- hosts: all\n  vars: {{ x }}\n{% endif %}":                              "",
		"%YAML 1.2\n---\na: 1":                                                    "",
		"null: 1\nb: .inf":                                                        "",
		"# +argocd:skip-file-rendering\n" + head + "\tx":                          "",
		"": "",
	} {
		file := Read("a.yaml", []byte(text))
		var got []string
		for _, d := range file.Documents {
			got = append(got, d.Kind+"/"+d.Name)
		}
		quiet := !slices.ContainsFunc(file.Findings, func(d finding.Draft) bool { return d.Severity != finding.Note })
		if strings.Join(got, " ") != want || !quiet || file.Unread {
			t.Errorf("%q: got %v and %+v, want %q", text, got, file.Findings, want)
		}
	}
}

func TestForeignFilesThatDoNotParse(t *testing.T) {
	if got := Read("app.env", []byte("a=1\n\tkind: [1\n")).Findings; len(got) != 0 {
		t.Errorf("a file of another format got %v", got)
	}
	if got := Read("tsconfig.json", []byte("{\n// a: b\n\"a\": 1, /* c: d */\n\"b\": [}")).Findings; len(got) != 0 {
		t.Errorf("JSON with comments: %+v", got)
	}
	if got := Read("a.yaml", []byte("name: a\njobs:\n\tb: 1\n")); len(got.Findings) != 1 || got.Findings[0].Severity != finding.Note || got.Unread {
		t.Errorf("broken workflow: %+v", got)
	}
}

func TestOneBadDocumentLosesNoOther(t *testing.T) {
	file := Read("a.yaml", []byte(head+"---\nx: [\n---\n"+head))
	if len(file.Documents) != 2 || len(file.Findings) != 1 || !file.Unread {
		t.Errorf("got %+v", file)
	}
}

func TestHarmlessRepeatsAndBraces(t *testing.T) {
	readOne(t, head+"  name: a\nb: &b {k: 1}\nc: {<<: *b, k: 2}\nd: '{{ $labels.x }}'\ne: |\n  {{ f }}\n")
}

func TestSOPS(t *testing.T) {
	d := readOne(t, "apiVersion: v1\nkind: Secret\ndata:\n  a.b: ENC[AES256_GCM,data:x]\nsops:\n  mac: ENC[y]\n")
	if strings.Contains(string(d.JSON), "sops") || !slices.Equal(d.Encrypted, []fieldpath.Path{`data["a.b"]`}) {
		t.Errorf("got %s, %v", d.JSON, d.Encrypted)
	}
}

func TestComments(t *testing.T) {
	const text = `# mark whole
apiVersion: v1
kind: Pod
spec:
  # mark list

  containers:
  - name: a # mark item
    args: ["x # mark quoted"]
  - name: b
    script: | # mark block
      # mark text
      run
  other: 1
--- # mark next
a: 1
b: {{ x }} # mark template
`
	var got []string
	for _, c := range Read("a.yaml", []byte(text)).Comments("mark") {
		got = append(got, fmt.Sprintf("%d:%d %s %d-%d", c.Location.Line, c.Location.Column, c.Text, c.FirstLine, c.LastLine))
	}
	want := []string{
		"1:1 mark whole 2-14", "5:3 mark list 7-13", "8:13 mark item 8-9", "11:15 mark block 11-13",
		"15:5 mark next 16-17", "17:12 mark template 17-17",
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}

func BenchmarkRead(b *testing.B) {
	for name, text := range map[string]string{"simple": deployment, "anchors": deployment + "status: &a {}\n"} {
		b.Run(name, func(b *testing.B) {
			data := []byte(text)
			b.ReportAllocs()
			for b.Loop() {
				Read("a.yaml", data)
			}
		})
	}
}
