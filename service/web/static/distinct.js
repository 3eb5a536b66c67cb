// A list marked data-differs-from does not offer what is chosen in the list that it names.

function narrow() {
  for (const select of document.querySelectorAll("select[data-differs-from]")) {
    const taken = document.getElementById(select.dataset.differsFrom).value;
    if (select.value === taken) select.value = "";
    for (const option of select.options) option.hidden = option.disabled = taken !== "" && option.value === taken;
  }
}

document.addEventListener("change", narrow);
window.addEventListener("pageshow", narrow);
