// A place in one view where any feature can add its own.

import { features } from "../store/features.js";

/** @param {{ name: string }} props */
export const Slot = ({ name }) =>
  features.map(({ slots }) => {
    const Addition = slots?.[name];
    return Addition && <Addition />;
  });
