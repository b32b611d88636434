package cluster

import (
	"cmp"
	"path"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"

	"github.com/podlint/podlint/internal/image"
)

// Mount is a volume as one container sees it.
type Mount struct {
	// Path is absolute and clean.
	Path string `json:"path"`
	// SubPath is the subPath or the subPathExpr, as written.
	SubPath string              `json:"subPath"`
	At      Place               `json:"at"`
	Spec    *corev1.VolumeMount `json:"spec"`
	// Volume is nil if the pod has none of that name.
	Volume *Volume `json:"volume"`
	// ReadOnly also covers volumes that can never be written.
	ReadOnly bool `json:"readOnly"`
	// Files holds the files that it is known to supply, by their paths in the container.
	Files []*File `json:"files"`
	// FilesKnown is set when it supplies no others.
	FilesKnown bool `json:"filesKnown"`
	// IsFile is set when Path is known to be one file.
	IsFile bool `json:"isFile"`
}

func (c *Container) mounts() []*Mount {
	var mounts []*Mount
	for i := range c.Spec.VolumeMounts {
		spec := &c.Spec.VolumeMounts[i]
		mount := &Mount{
			Path:     path.Join("/", spec.MountPath),
			SubPath:  cmp.Or(spec.SubPath, spec.SubPathExpr),
			At:       c.At.in("volumeMounts").item(i),
			Spec:     spec,
			ReadOnly: spec.ReadOnly,
		}
		if n := slices.IndexFunc(c.pod.Volumes, func(v *Volume) bool { return v.Name == spec.Name }); n >= 0 {
			mount.attach(c.pod.Volumes[n])
		}
		mounts = append(mounts, mount)
	}
	return mounts
}

func (m *Mount) attach(volume *Volume) {
	m.Volume = volume
	m.ReadOnly = m.ReadOnly || volume.Projected
	if volume.Spec != nil && volume.Spec.PersistentVolumeClaim != nil {
		m.ReadOnly = m.ReadOnly || volume.Spec.PersistentVolumeClaim.ReadOnly
	}
	if hasPlaceholder(m.SubPath) {
		return
	}
	m.FilesKnown = volume.FilesKnown
	for _, file := range volume.Files {
		if rest, inside := pathBelow(path.Join("/", file.Path), path.Join("/", m.SubPath)); inside {
			seen := *file
			seen.Path = path.Join(m.Path, rest)
			m.Files = append(m.Files, &seen)
			m.IsFile = m.IsFile || rest == ""
		}
	}
	m.FilesKnown = m.FilesKnown || m.IsFile
}

// pathBelow returns what follows dir in a clean absolute path, and whether that is dir or lies under it.
func pathBelow(name, dir string) (string, bool) {
	rest, found := strings.CutPrefix(name, strings.TrimSuffix(dir, "/"))
	if !found || rest != "" && rest[0] != '/' {
		return "", false
	}
	return strings.TrimPrefix(rest, "/"), true
}

func pathWithin(name, dir string) bool {
	_, within := pathBelow(name, dir)
	return within
}

// mountAt returns the innermost mount that holds the path, or nil if the image does.
func (c *Container) mountAt(name string) *Mount {
	var innermost *Mount
	for _, mount := range c.Mounts {
		if pathWithin(name, mount.Path) && (innermost == nil || len(mount.Path) > len(innermost.Path)) {
			innermost = mount
		}
	}
	return innermost
}

// mounted reports whether a volume supplies the path or anything under it.
func (c *Container) mounted(name string) bool {
	return slices.ContainsFunc(c.Mounts, func(m *Mount) bool { return pathWithin(name, m.Path) || pathWithin(m.Path, name) })
}

// fileAt returns the file that the kubelet puts at the path, or nil.
func (c *Container) fileAt(name string) *File {
	if mount := c.mountAt(name); mount != nil {
		for _, file := range mount.Files {
			if file.Path == name {
				return file
			}
		}
	}
	return nil
}

// readFiles returns the content of the mounted files at or under a path. A Secret's files count as unreadable.
func (c *Container) readFiles(name string) (map[string]string, image.Presence) {
	holder, presence := c.mountAt(name), image.Absent
	var contents map[string]string
	for _, mount := range c.Mounts {
		if mount != holder && !pathWithin(mount.Path, name) {
			continue
		}
		if !mount.FilesKnown {
			presence = image.Opaque
		}
		presence = max(presence, image.Known)
		for _, file := range mount.Files {
			switch {
			case !pathWithin(file.Path, name):
			case !file.entry.known || file.entry.secret:
				presence = image.Opaque
			case contents == nil:
				contents = map[string]string{file.Path: file.entry.value}
			default:
				contents[file.Path] = file.entry.value
			}
		}
	}
	return contents, presence
}
