# METADATA
# title: An image comes from a registry that the cluster does not pull from
# description: |
#   The cluster's nodes reach only the company's registry, so an image from any other never starts.
# custom:
#   severity: error
#   symptom: ImagePullBackOff
#   help: copy the image to registry.example.com, and name it there
#   subject: container
package policies["trusted-registry"]

findings contains finding if {
	input.image.registry != "registry.example.com"
	finding := {
		"field": "image",
		"message": sprintf("%s pulls from %s, which the nodes cannot reach", [input.title, input.image.registry]),
		"label": "not the company's registry",
	}
}
