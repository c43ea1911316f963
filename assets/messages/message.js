/** An entry of the catalogue and its arguments, as the rules' `message` gives them. */
export const message = (id, args = {}) => ({ id, args });
