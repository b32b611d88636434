package policy

import (
	"reflect"

	"github.com/podlint/podlint/internal/cluster"
	"github.com/podlint/podlint/internal/jsonview"
)

// matters reports whether a finding on the subject could touch a file that the user asked about.
// A rule points only at places that its facts hold, so the rest of the context need not be judged.
func (j *job) matters() bool {
	return j.At.Asked() || holdsAskedPlace(j.facts())
}

func holdsAskedPlace(value reflect.Value) bool {
	switch value.Kind() {
	case reflect.Struct:
		if value.Type() == reflect.TypeFor[cluster.Place]() {
			place, _ := reflect.TypeAssert[cluster.Place](value)
			return place.Asked()
		}
		// Only the model's own types hold places.
		if value.Type().PkgPath() != reflect.TypeFor[cluster.Place]().PkgPath() {
			return false
		}
		for _, field := range jsonview.Fields(value.Type()) {
			if holdsAskedPlace(field.Of(value)) {
				return true
			}
		}
	case reflect.Slice, reflect.Map:
		for _, item := range value.Seq2() {
			if holdsAskedPlace(jsonview.Unwrap(item)) {
				return true
			}
		}
	}
	return false
}
