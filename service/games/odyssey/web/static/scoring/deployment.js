// The running total under a deployment's tick boxes.

export function showDeployedPv(form) {
  const chosen = [...form.querySelectorAll("[data-pv]:checked")];
  const pv = chosen.reduce((sum, box) => sum + Number(box.dataset.pv), 0);
  const output = form.querySelector("output");
  output.value = `${pv} of ${output.dataset.mostPv} PV, ${chosen.length} of ${output.dataset.mostUnits} units`;
}

document.addEventListener("input", ({ target }) => target.matches("[data-pv]") && showDeployedPv(target.form));
