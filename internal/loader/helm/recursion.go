package helm

import (
	"maps"
	"slices"
	"strings"

	"helm.sh/helm/v4/pkg/chart/common"

	"github.com/podlint/podlint/internal/fieldpath"
	"github.com/podlint/podlint/internal/lazy"
	"github.com/podlint/podlint/internal/loader/render"
)

// tplOfValue matches a call of tpl on a value, and captures the value's path.
var tplOfValue = lazy.Regexp(`\btpl\s+\(?\s*\$?\.Values\.([\w.]+)`)

// selfRendering finds a value that passes itself to tpl, directly or through others.
// Helm limits the depth of include but not of tpl, and a stack overflow cannot be recovered from.
func selfRendering(values any) fieldpath.Path {
	table, _ := values.(common.Values)
	renders := map[fieldpath.Path][]fieldpath.Path{}
	for field, value := range render.Fields(map[string]any(table)) {
		if text, ok := value.(string); ok && strings.Contains(text, "tpl") {
			for _, call := range tplOfValue().FindAllStringSubmatch(text, -1) {
				renders[field] = append(renders[field], fieldpath.Path(call[1]))
			}
		}
	}
	// open holds the values that were visited, and is true of those on the current path.
	open := map[fieldpath.Path]bool{}
	var visit func([]fieldpath.Path) fieldpath.Path
	visit = func(fields []fieldpath.Path) fieldpath.Path {
		for _, field := range fields {
			if isOpen, seen := open[field]; isOpen {
				return field
			} else if seen {
				continue
			}
			open[field] = true
			if found := visit(renders[field]); found != "" {
				return found
			}
			open[field] = false
		}
		return ""
	}
	return visit(slices.Sorted(maps.Keys(renders)))
}
