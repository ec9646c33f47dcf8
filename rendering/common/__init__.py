"""Drawing tools that every game uses: fonts, lettering, shapes and encoding."""
