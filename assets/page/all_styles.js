import "../styles/rest.css";

export const AllStyles = () => null;
