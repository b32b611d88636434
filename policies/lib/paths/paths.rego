# METADATA
# description: Clean, absolute paths inside a container or on a node.
package lib.paths

# METADATA
# description: Holds when the path is the directory or lies under it.
# scope: document
within(path, directory) if path == directory

within(path, directory) if below(path, directory)

# METADATA
# description: Holds when the path lies under the directory.
below(path, directory) if {
	path != directory
	startswith(path, concat("", [trim_suffix(directory, "/"), "/"]))
}

# METADATA
# description: The last part of a path.
base(path) := regex.replace(path, `^.*/`, "")
