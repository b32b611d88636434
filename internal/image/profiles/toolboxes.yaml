version: 1
# Images of tools, whose default command is a shell.
images: [nvidia/cuda, nvcr.io/nvidia/cuda, google/cloud-sdk, mcr.microsoft.com/azure-cli,
  mcr.microsoft.com/dotnet/sdk, archlinux, kalilinux/kali-rolling, opensuse/leap, opensuse/tumbleweed]
unverified: [all]
config: {cmd: [bash]}
