package cluster

import (
	"encoding/json"
	"path"
	"reflect"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/runtime/schema"
)

// Duplicate is another, different definition of an object in the same file or folder.
type Duplicate struct {
	Other    *Identity `json:"other"`
	SameFile bool      `json:"sameFile"`
	// FileNamedFor is the workload that this file is named for, if the other file is named for the object itself.
	FileNamedFor *Identity `json:"fileNamedFor"`
}

var namingKinds = []schema.GroupKind{{Group: "apps", Kind: "Deployment"}, {Group: "apps", Kind: "StatefulSet"}, {Group: "apps", Kind: "DaemonSet"}}

func (c *Cluster) joinDuplicates() {
	type definition struct {
		objectKey
		folder, writtenNamespace string
	}
	latest := map[definition]*Object{}
	for _, o := range c.objects {
		if len(c.byKey[o.key()]) < 2 || !o.judged() || o.origin != nil || o.Name == "" || hasPlaceholder(o.Name) {
			continue
		}
		key := definition{objectKey: o.key(), folder: path.Dir(o.source.Document.Path)}
		if o.Namespace == "" {
			key.writtenNamespace = o.source.Document.Namespace
		}
		if earlier := latest[key]; earlier != nil && !sameDefinition(earlier, o) {
			c.markDuplicate(earlier, o)
		}
		latest[key] = o
	}
}

// markDuplicate blames the copy whose file is named for something else, or else the later one.
func (c *Cluster) markDuplicate(earlier, later *Object) {
	if workload := c.fileNamedFor(earlier, later); workload != nil {
		earlier.Duplicate = &Duplicate{Other: &later.Identity, FileNamedFor: workload}
		return
	}
	later.Duplicate = &Duplicate{Other: &earlier.Identity, SameFile: sameFile(earlier, later), FileNamedFor: c.fileNamedFor(later, earlier)}
}

func sameDefinition(a, b *Object) bool {
	var x, y any
	return json.Unmarshal(a.source.Document.JSON, &x) == nil && json.Unmarshal(b.source.Document.JSON, &y) == nil && reflect.DeepEqual(x, y)
}

// fileNamedFor finds a copy that was never renamed: cart-service.yaml defines the Service "orders", and "cart" has none.
func (c *Cluster) fileNamedFor(copied, original *Object) *Identity {
	stem := fileStem(copied)
	if strings.Contains(stem, copied.Name) || !strings.Contains(fileStem(original), copied.Name) {
		return nil
	}
	words := strings.FieldsFunc(stem, func(r rune) bool { return r == '-' || r == '_' || r == '.' })
	for start := range words {
		for end := len(words); end > start; end-- {
			name := strings.Join(words[start:end], "-")
			if len(c.candidates(objectKey{copied.groupKind(), copied.Namespace, name})) > 0 {
				return nil
			}
			for _, kind := range namingKinds {
				workloads := c.byKey[objectKey{kind, copied.Namespace, name}]
				if i := slices.IndexFunc(workloads, func(w *Object) bool { return sameFolder(w, copied) && !sameFile(w, copied) }); i >= 0 {
					return &workloads[i].Identity
				}
			}
		}
	}
	return nil
}

func fileStem(o *Object) string {
	name := strings.ToLower(path.Base(o.source.Document.Path))
	return strings.TrimSuffix(name, path.Ext(name))
}
