// The Apps button, which toolbar.js answers.
// Replaces: if (allowedActions.has("reply")) addAction(
if (!message.ephemeral) toolbar.append(node("button", "demo-apps", "Apps"));
if (allowedActions.has("reply")) addAction(

// Buttons go below a message's pictures, as in Discord.
// Replaces: appendMessageBody(root, message, options, pendingMedia);
appendMessageBody(root, message, options, pendingMedia);
root.append(...root.querySelectorAll(":scope > .message-components"));
