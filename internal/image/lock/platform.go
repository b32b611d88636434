package lock

import (
	"fmt"
	"slices"
	"strings"

	v1 "github.com/google/go-containerregistry/pkg/v1"
)

// DefaultPlatform is the image to take from a multi-platform index unless the user names another.
const DefaultPlatform = "linux/amd64"

func parsePlatform(text string) (v1.Platform, error) {
	platform, err := v1.ParsePlatform(text)
	if err != nil || platform.OS == "" || platform.Architecture == "" {
		return v1.Platform{}, fmt.Errorf("platform %q is not OS/ARCH or OS/ARCH/VARIANT, such as linux/arm64", text)
	}
	return *platform, nil
}

// choose picks the manifest for a platform from an index. The only image of an index
// is taken whatever its platform, as it would be without the index round it.
func choose(manifests []v1.Descriptor, want v1.Platform) (v1.Descriptor, error) {
	// BuildKit lists attestations beside the images, under the platform unknown/unknown.
	images := slices.DeleteFunc(slices.Clone(manifests), func(m v1.Descriptor) bool {
		return m.Platform != nil && m.Platform.OS == "unknown"
	})
	var offered []string
	for _, m := range images {
		if len(images) == 1 || m.Platform == nil || m.Platform.Satisfies(want) {
			return m, nil
		}
		offered = append(offered, m.Platform.String())
	}
	if len(offered) == 0 {
		return v1.Descriptor{}, fmt.Errorf("no image for %s", want)
	}
	return v1.Descriptor{}, fmt.Errorf("no image for %s, only for %s: choose with --platform", want, strings.Join(offered, ", "))
}
