# METADATA
# title: An image cannot be pulled by this reference
# description: |
#   The API server takes any text as an image, and the kubelet then refuses one with a URL scheme, capital letters in
#   its repository, or an empty tag. A reference that parses may name a repository or tag that has been withdrawn.
#
#   A withdrawn reference is a warning, since a node or a pull-through cache may still hold the image, and a note
#   where the old address still redirects.
#
#   Quiet on placeholders such as `${IMAGE}` and `gcr.io/PROJECT_ID/app`, on mirrors, on images in the lock, and with
#   `imagePullPolicy: Never`.
# custom:
#   severity: error
#   symptom: InvalidImageName
#   help: write it as registry/repository:tag, in lower case
#   subject: container
#   needs: [image.invalid | image.withdrawn]
package container["image-invalid"]

findings contains finding if {
	# A chart whose dependency is missing renders without that chart's values.
	not input.world.incomplete
	cause := input.image.invalid
	finding := {
		"field": "image",
		"message": sprintf("the image of %s is not a valid reference: %s", [input.title, cause]),
	}
}

findings contains object.union_n([finding, object.filter(withdrawn, ["help"]), _outcome]) if {
	not input.spec.imagePullPolicy == "Never"
	not _shared_with_main
	withdrawn := input.image.withdrawn

	finding := {"field": "image", "message": sprintf("%s: %s", [input.title, withdrawn.message])}
}

_shared_with_main if {
	input.role != "main"
	some main in input.pod.spec.containers
	main.image == input.spec.image
}

default _outcome := {"severity": "note", "symptom": "ImagePullBackOff, once the old address stops answering"}

_outcome := {"severity": "warning", "symptom": "ImagePullBackOff"} if input.image.withdrawn.gone
