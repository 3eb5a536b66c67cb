// The running total under a deployment's tick boxes.

export function showDeployedPv(form) {
  const chosen = [...form.querySelectorAll("[data-pv]:checked")];
  const pv = chosen.reduce((sum, box) => sum + Number(box.dataset.pv), 0);
  form.querySelector("output").value = `${pv} of 250 PV, ${chosen.length} of 10 units`;
}

document.addEventListener("input", ({ target }) => target.matches("[data-pv]") && showDeployedPv(target.form));
