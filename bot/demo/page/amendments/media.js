// A redrawn picture has no height until it loads again, and the jump shuts any open menu.
// Replaces: let lightbox;
let lightbox;
const loaded = new Map();

// Replaces: trigger.append(image);
trigger.append(Object.assign(image, loaded.get(assetId)));

// Replaces: image.height = displayHeight;
image.height = displayHeight;
loaded.set(assetId, { src: url, width: displayWidth, height: displayHeight });
