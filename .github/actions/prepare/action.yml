name: Prepare
description: Gets Node, and a machine on which the game's window can be tested
runs:
  using: composite
  steps:
    - uses: actions/setup-node@v5
      with:
        node-version: 22
        cache: npm
    - name: Install system packages, and let a Chromium that is not installed start its sandbox
      if: runner.os == 'Linux'
      shell: bash
      run: |
        sudo apt-get update
        sudo apt-get install -y --no-install-recommends \
          libgtk-3-0t64 libnss3 libgbm1 libasound2t64 xvfb xauth openbox wmctrl \
          p7zip-full squashfs-tools desktop-file-utils fuse3
        sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0
    - name: Enlarge the screen
      if: runner.os == 'Windows'
      shell: powershell
      run: Set-DisplayResolution -Width 1920 -Height 1080 -Force
