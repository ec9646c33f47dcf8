// Marks the countdowns, for toolbar.js to keep true.
// Replaces: parent.append(time);
time.dataset.style = style;
parent.append(time);
